"""The book's figures. Each is drawn from a table that has passed the disclosure rule."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from helpers.show.disclosure import SMALL, WITHHELD
from helpers.show.tables import title

# The Okabe-Ito palette, which readers with colour blindness can tell apart.
BLUE, ORANGE, GREEN, RED, PINK, GREY = [
    "#0072B2",
    "#E69F00",
    "#009E73",
    "#D55E00",
    "#CC79A7",
    "#777777",
]
COLOURS = {
    **{"bow": BLUE, "embeddings": ORANGE, "lstm": GREEN, "note_count": GREY, "all_words": RED},
    **{"topics": PINK, "random_vectors": "#56B4E9", "encoder": "#000000"},
}

STYLE = {
    "font.size": 10,
    "axes.titlesize": 10.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": f"cycler(color={[BLUE, ORANGE, GREEN, RED, PINK, GREY]})",
    "legend.frameon": False,
    "text.parse_math": False,  # a "$" in a label is a dollar sign
    "axes.formatter.use_mathtext": False,
}


def canvas(height: float, columns: int = 1, rows: int = 1) -> tuple[Figure, list[Axes]]:
    """Return a figure as wide as the page, in the book's style, and its axes."""
    style.use(STYLE)
    figure = Figure((7.2, height), layout="constrained")
    return figure, list(figure.subplots(rows, columns, squeeze=False).flat)


def panels_of(count: int, columns: int, row_height: float) -> tuple[Figure, list[Axes]]:
    """Return a figure with `count` axes, in rows of at most `columns`."""
    columns = min(columns, count)
    rows = -(-count // columns)
    figure, all_axes = canvas(0.5 + rows * row_height, columns, rows)
    for spare in all_axes[count:]:
        spare.remove()
    return figure, all_axes[:count]


def attrition(flow: pd.DataFrame, unit: str) -> Figure:
    """Draw the output of `Disclosure.flow` as a chain of boxes, with what each rule removed."""
    figure, (axes,) = canvas(0.75 * len(flow))
    axes.set(xlim=(0, 1), ylim=(len(flow) - 0.5, -0.5))
    axes.set_axis_off()
    for place, (step, stays, removed) in enumerate(flow[["step", "stays", "removed"]].to_numpy()):
        is_last = place == len(flow) - 1
        axes.add_patch(
            Rectangle((0.08, place - 0.31), 0.5, 0.62, ec=BLUE, fc=BLUE if is_last else "#E8F1F8")
        )
        count = "count withheld" if stays == WITHHELD else f"{stays} {unit}s"
        colour = "white" if is_last else "black"
        axes.text(0.33, place, f"{step}\n{count}", ha="center", va="center", color=colour)
        if place:
            arrow = {"arrowstyle": "->", "color": GREY, "shrinkA": 0, "shrinkB": 0}
            axes.annotate("", (0.33, place - 0.31), (0.33, place - 0.69), arrowprops=arrow)
            axes.annotate("", (0.64, place - 0.52), (0.33, place - 0.52), arrowprops=arrow)
            axes.text(0.65, place - 0.52, f"removed: {removed}", va="center")
    return figure


def histograms(panels: Mapping[str, pd.DataFrame], counted: str) -> Figure:
    """Draw tables from `tables.binned` side by side, each above its axis label."""
    figure, all_axes = canvas(2.6, len(panels))
    for axes, (label, table) in zip(all_axes, panels.items(), strict=True):
        axes.bar(range(len(table)), table["height"], width=0.92, align="edge")
        axes.set_xticks(range(len(table)), table["bin"], size="small")
        axes.set(xlabel=label, ylim=(0, None))
        for place in np.flatnonzero(table["count"].isin([SMALL, WITHHELD])):
            text = f" {table['count'].iloc[place]}"
            axes.text(place + 0.5, 0, text, rotation=90, ha="center", va="bottom", size="small")
    all_axes[0].set_ylabel(counted)
    return figure


def bars(values: pd.Series, heading: str, label: str) -> Figure:
    """Draw a Series as horizontal bars, first item on top."""
    figure, (axes,) = canvas(1 + 0.21 * len(values))
    axes.barh(range(len(values)), values, color=np.where(values >= 0, BLUE, ORANGE).tolist())
    axes.set_yticks(range(len(values)), values.index)
    axes.set(title=heading, xlabel=label, ylim=(len(values) - 0.4, -0.6))
    axes.ticklabel_format(axis="x", style="plain")
    return figure


def score_plot(scores: pd.DataFrame, bars_show: str = "95% interval") -> Figure:
    """Draw rows of ``scores.csv`` as points with intervals, in a panel for each metric."""
    metrics = list(scores["metric"].unique())
    series = list(scores[["representation", "window"]].drop_duplicates().itertuples(index=False))
    most_tasks = scores.groupby("metric")["task"].nunique().max()
    figure, all_axes = canvas(1.3 + most_tasks * (0.2 + 0.11 * len(series)), len(metrics))
    handles = {}
    for axes, metric in zip(all_axes, metrics, strict=True):
        panel = scores[scores["metric"] == metric]
        tasks = list(panel["task"].unique())
        for number, (representation, window) in enumerate(series):
            rows = panel[(panel["representation"] == representation) & (panel["window"] == window)]
            places = rows["task"].map(tasks.index) + ((number + 0.5) / len(series) - 0.5) * 0.7
            colour = COLOURS[representation]
            axes.hlines(places, rows["low"], rows["high"], colour)
            label = title(representation) + ("" if window == "paper" else f", {title(window)}")
            face = colour if window == "paper" else "white"
            (handles[label],) = axes.plot(
                rows["value"], places, "o", color=colour, mfc=face, ms=5, clip_on=False
            )
        if metric == "auc":
            axes.axvline(0.5, color=GREY, linestyle=":", linewidth=1)
        _label_rows(axes, [title(task) for task in tasks])
        axes.set(xlabel=f"{title(metric)} ({bars_show})", xlim=(None if metric == "auc" else 0, 1))
    figure.legend(
        handles.values(),
        handles.keys(),
        loc="outside upper center",
        ncols=4 if len(series) < 5 else 3,
    )
    return figure


def _label_rows(axes: Axes, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.5, -0.5)
    for place in range(0, len(names), 2):
        axes.axhspan(place - 0.5, place + 0.5, color="#F2F2F2", zorder=0)
