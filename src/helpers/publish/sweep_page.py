"""The page that compares a sweep's points, and the files beside it."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from helpers.publish.sweep_grid import Grid, as_label
from helpers.settings import Settings
from helpers.show import sweeps
from helpers.show.chapter import banner, source_name
from helpers.show.disclosure import Disclosure
from helpers.show.page import join
from helpers.show.standalone import StandalonePage
from helpers.show.tables import shareable_scores, title
from helpers.study import Study


def write_comparison(
    folder: Path, grid: Grid, studies: Sequence[Study], scores: pd.DataFrame, unscored: pd.DataFrame
) -> None:
    """Write ``index.html``, with each of its tables as CSV and each figure as PNG.

    Parameters
    ----------
    folder : Path
    grid : Grid
    studies : sequence of Study
        One for each corpus. If any is restricted, the disclosure rule covers them all.
    scores, unscored : DataFrame
        The exact scores, and the reasons for those that are missing, with each point's place.
    """
    rule = Disclosure(any(study.restricted for study in studies), pd.Series)  # shows no words
    page = StandalonePage("; ".join(dict.fromkeys(map(source_name, studies))), rule, folder)
    for message in dict.fromkeys(banner(study, private=False) for study in studies):
        page.html(message, "banner")
    scores = shareable_scores(scores, rule)
    windows = list(scores["window"].unique())
    axes = grid.axes | {"window": windows}
    page.save(scores, "scores")
    page.save(sweeps.over_seeds(scores, [name for name in axes if name != "seed"]), "summary")

    page.say(
        "Each section varies one axis and holds the others still. `scores.csv`, beside this page, "
        "has every score at every point, and `summary.csv` has their means and ranges over seeds.",
        "A thin line is a 95% interval from resampling the test patients, and a dotted line is "
        "chance. The best of many scores is partly luck, so confirm it on other data.",
    )
    page.table(_settings_table(grid), "settings", "The axes, and any setting not at its default.")
    varied = [name for name, values in axes.items() if len(values) > 1]
    for axis in sorted(varied, key=lambda name: name == "seed") or ["window"]:
        _show_axis(page, scores, axis, axes)
    if not unscored.empty:
        page.heading("Not scored")
        counts = unscored.groupby(["task", "window", "reason"], sort=False).size()
        table = counts.reset_index(name="points").assign(task=lambda rows: rows["task"].map(title))
        page.table(table, "not_scored", f"At how many of the {len(grid.points)} points, and why.")
    (folder / "index.html").write_text(page.document("Scores across a grid"), encoding="utf-8")


def _settings_table(grid: Grid) -> pd.DataFrame:
    defaults = Settings.parse({}).shareable()
    rows = [(name, ", ".join(values)) for name, values in grid.axes.items()]
    rows += [(name, as_label(each)) for name, each in grid.fixed.items() if each != defaults[name]]
    return pd.DataFrame(rows, columns=["setting", "values"])


def _show_axis(
    page: StandalonePage, scores: pd.DataFrame, axis: str, axes: dict[str, list[str]]
) -> None:
    others = [name for name in axes if name not in (axis, "seed")]
    rows = sweeps.hold_still(scores, others)
    summary = sweeps.over_seeds(rows, [axis])
    held = [f"{name} = {rows[name].iloc[0]}" for name in others]
    means = summary.groupby(sweeps.SCORED)["mean"]
    page.heading(f"By {axis}")
    page.say(
        f"With {join(held)}." if held else "",
        "A dot is the mean over seeds, and a broad bar their range. Each end of the interval is "
        "the mean of the seeds' own, so it shows the uncertainty of one run."
        if summary["seeds"].max() > 1
        else "",
        "The first 24 hours also leave out the patients who had died or left by then."
        if axis == "window" and len(axes[axis]) > 1
        else "",
        f"**No score here changes with {join([axis])}.** Does it affect what was scored?"
        if means.size().max() > 1 and means.nunique().max() == 1
        else "",
    )
    figure = sweeps.axis_figure(summary, axis, axes[axis])
    page.figure(figure, f"by_{axis}", f"Each task's score at each value of {axis}.")
    page.table(sweeps.axis_table(summary, axis), f"by_{axis}", f"Scores by {axis}.")
