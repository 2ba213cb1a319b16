"""Figures with a panel for each task, of tables from `audit.estimates`."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from helpers.show.figures import BLUE, COLOURS, GREY, panels_of
from helpers.show.tables import title


def rows(table: pd.DataFrame, label: str, mark: float | None = None) -> Figure:
    """Draw a point and an interval for each value of the second column, and a line at `mark`."""
    names = list(table.iloc[:, 1].unique())
    tasks = table.groupby("task", sort=False)
    figure, all_axes = panels_of(len(tasks), columns=4, row_height=0.7 + 0.22 * len(names))
    for number, (axes, (task, part)) in enumerate(zip(all_axes, tasks, strict=True)):
        places = part.iloc[:, 1].map(names.index)
        colours = [COLOURS.get(name, BLUE) for name in part.iloc[:, 1]]
        axes.hlines(places, part["low"], part["high"], colours)
        axes.scatter(part["value"], places, 22, colours)
        if mark is not None:
            axes.axvline(mark, color=GREY, linestyle=":", linewidth=1)
        axes.set_yticks(range(len(names)), [title(name) * (number % 4 == 0) for name in names])
        axes.set(title=title(str(task)), ylim=(len(names) - 0.5, -0.5))
        axes.locator_params(axis="x", nbins=3)
    figure.supxlabel(f"{label} (95% interval)", size="medium")
    return figure


def by_hours(table: pd.DataFrame) -> Figure:
    """Draw each task's score against the ``hours`` of notes that were allowed."""
    tasks = table.groupby("task", sort=False)
    figure, all_axes = panels_of(len(tasks), columns=2, row_height=1.7)
    for axes, (task, part) in zip(all_axes, tasks, strict=True):
        steps = np.arange(len(part))
        axes.plot(steps, part["value"], "o-")
        axes.fill_between(steps, part["low"], part["high"], alpha=0.15)
        axes.set_xticks(steps, [f"{hours:g}".replace("inf", "all") for hours in part["hours"]])
        axes.set(title=title(str(task)))
    figure.supxlabel("Hours of notes allowed", size="medium")
    figure.supylabel("AUC or macro-F1", size="medium")
    return figure


def curves(by_name: Mapping[str, pd.DataFrame]) -> Figure:
    """Draw each representation's test score against the number of training ``patients``."""
    tasks = list(next(iter(by_name.values()))["task"].unique())
    figure, all_axes = panels_of(len(tasks), columns=4, row_height=2.1)
    for axes, task in zip(all_axes, tasks, strict=True):
        for name, table in by_name.items():
            part = table[table["task"] == task]
            axes.semilogx(part["patients"], part["value"], ".-", color=COLOURS[name])
        axes.set(title=title(task))
        axes.xaxis.set_major_formatter("{x:,.0f}")  # the default is TeX
        axes.xaxis.set_minor_formatter("")
    figure.legend(all_axes[0].lines, map(title, by_name), loc="outside upper center", ncols=4)
    figure.supxlabel("Training patients", size="medium")
    figure.supylabel("AUC or macro-F1", size="medium")
    return figure


def reliability(by_task: Mapping[str, pd.DataFrame]) -> Figure:
    """Draw the share ``observed`` against the chance ``predicted``, over the line of agreement."""
    figure, all_axes = panels_of(len(by_task), columns=3, row_height=2.3)
    for axes, (task, groups) in zip(all_axes, by_task.items(), strict=True):
        axes.axline((0, 0), slope=1, color=GREY, linestyle=":")
        axes.plot(groups["predicted"], groups["observed"], "o-", color=COLOURS["all_words"])
        axes.set(title=title(task), xlabel="Predicted chance", ylabel="Share observed")
    return figure
