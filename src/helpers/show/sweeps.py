"""A sweep's scores, summed up over seeds and set out along one axis at a time."""

import textwrap
from collections.abc import Sequence

import pandas as pd
from matplotlib.figure import Figure

from helpers.show.figures import COLOURS, GREY, panels_of
from helpers.show.tables import title

SCORED = ["task", "metric", "representation"]

_MOST_TICKS = 8
_LEVEL_CHARACTERS = 24  # the most that fit under a panel without a slant


def over_seeds(scores: pd.DataFrame, axes: Sequence[str]) -> pd.DataFrame:
    """Sum up the rows that agree on `axes`.

    The result has their number (``seeds``), their ``mean``, ``min`` and ``max``, and the mean
    of each end of their intervals (``low`` and ``high``).
    """
    groups = scores.groupby([*axes, *SCORED], sort=False)
    return groups.agg(
        seeds=("value", "size"),
        mean=("value", "mean"),
        min=("value", "min"),
        max=("value", "max"),
        low=("low", "mean"),
        high=("high", "mean"),
    ).reset_index()


def hold_still(scores: pd.DataFrame, axes: Sequence[str]) -> pd.DataFrame:
    """Keep one value of each of `axes`: the first combination of those with the most scores."""
    if not axes:
        return scores
    return max((rows for _, rows in scores.groupby(list(axes), sort=False)), key=len)


def axis_table(summary: pd.DataFrame, axis: str) -> pd.DataFrame:
    """Write the output of `over_seeds` for a reader, with the values of `axis` together."""
    rows = pd.concat(
        rows
        for _, task in summary.groupby("task", sort=False)
        for _, rows in task.groupby("representation", sort=False)
    )
    table = rows[SCORED].map(title).assign(**{axis: rows[axis]})
    if rows["seeds"].max() > 1:
        table = table.assign(seeds=rows["seeds"], mean=rows["mean"])
        table["range over seeds"] = _spans(rows, "min", "max")
    else:
        table["score"] = rows["mean"]
    table["95% interval"] = _spans(rows, "low", "high")
    return table


def axis_figure(summary: pd.DataFrame, axis: str, values: list[str]) -> Figure:
    """Draw the output of `over_seeds` against the `values` of `axis`, in a panel for each task."""
    panels = summary.groupby(["task", "metric"], sort=False)
    series = list(summary["representation"].unique())
    figure, all_axes = panels_of(panels.ngroups, 3, 2)
    ticks = range(0, len(values), -(-len(values) // _MOST_TICKS))
    labels = [textwrap.fill(values[tick], 18, max_lines=2, placeholder="...") for tick in ticks]
    slanted = len(labels) * max(map(len, labels)) > _LEVEL_CHARACTERS
    handles = {}
    for axes, ((task, metric), panel) in zip(all_axes, panels, strict=True):
        for name, rows in panel.groupby("representation", sort=False):
            offset = ((series.index(name) + 0.5) / len(series) - 0.5) * 0.5
            places, colour = rows[axis].map(values.index) + offset, COLOURS[str(name)]
            axes.vlines(places, rows["low"], rows["high"], colour, linewidth=1)
            axes.vlines(places, rows["min"], rows["max"], colour, linewidth=6, alpha=0.35)
            (handles[title(str(name))],) = axes.plot(places, rows["mean"], "o", c=colour, ms=4)
        if metric == "auc":
            axes.axhline(0.5, color=GREY, linestyle=":", linewidth=1)
        axes.set_xticks(ticks, labels, rotation=30 * slanted, ha="right" if slanted else "center")
        axes.set(xlim=(-0.5, len(values) - 0.5), ylabel=title(str(metric)))
        axes.set_title(textwrap.fill(title(str(task)), 24, max_lines=2, placeholder="..."))
    figure.supxlabel(axis, size="medium")
    figure.legend(handles.values(), handles.keys(), loc="outside upper center", ncols=4)
    return figure


def _spans(rows: pd.DataFrame, start: str, end: str) -> list[str]:
    return [f"{low:.3f} to {high:.3f}" for low, high in rows[[start, end]].to_numpy()]
