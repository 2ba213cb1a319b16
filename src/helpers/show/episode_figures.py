"""Figures of episodes, forecasts and patterns."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from helpers.show.figures import BLUE, GREY, ORANGE, canvas


def episode(records: pd.DataFrame, written: pd.Series) -> Figure:
    """Draw an episode's records, a row for each event, under a tick for each note."""
    names = list(dict.fromkeys(records["symptom"]))
    figure, (axes,) = canvas(1.2 + 0.26 * len(names))
    rows, onsets = records["symptom"].map(names.index), records["onset"]
    axes.hlines(rows, onsets, onsets + records["hours"].fillna(0), BLUE, linewidth=6, alpha=0.5)
    axes.plot(onsets, rows, "o", color=BLUE, label="onset; the bar is its known length")
    stamps = written.dropna()
    if len(stamps):
        axes.plot(stamps, np.full(len(stamps), -1), "v", color=ORANGE, label="a note")
    zero = "the first note" if len(stamps) else "presentation"
    axes.set_yticks(range(len(names)), names)
    axes.set(xlabel=f"Hours from {zero}", ylim=(len(names) - 0.5, -1.6))
    axes.grid(axis="y", color="#EEEEEE")
    figure.legend(loc="outside upper center", ncols=2)
    return figure


def recovered_lengths(lengths: pd.DataFrame) -> Figure:
    """Draw ``recovered`` hours against ``planted`` hours, over the line where they agree."""
    figure, (axes,) = canvas(3.2)
    axes.axline((0, 0), slope=1, color=GREY, linestyle=":", label="exact")
    axes.plot(lengths["planted"], lengths["recovered"], "o", label="a symptom of one cause")
    axes.set(xlabel="True length (median hours)", ylabel="Recovered (median hours)")
    axes.legend()
    return figure


def intervals(table: pd.DataFrame, label: str) -> Figure:
    """Draw each row's ``value`` and its interval, named by the first column."""
    figure, (axes,) = canvas(0.9 + 0.32 * len(table))
    rows = np.arange(len(table))
    axes.hlines(rows, table["low"], table["high"], BLUE)
    axes.plot(table["value"], rows, "o", color=BLUE)
    axes.set_yticks(rows, table.iloc[:, 0])
    axes.set(xlabel=f"{label} (95% interval)", ylim=(len(table) - 0.5, -0.5))
    return figure


def against_shuffled(table: pd.DataFrame) -> Figure:
    """Draw a table from `episodes.patterns`: each one's patients, as written and if shuffled."""
    figure, (axes,) = canvas(1.2 + 0.27 * len(table))
    rows = np.arange(len(table))
    real, shuffled = (
        pd.to_numeric(table[name].str.replace(",", ""), errors="coerce").fillna(0)
        for name in ("patients", "if shuffled")
    )
    axes.hlines(rows, shuffled, real, "#CCCCCC")
    axes.plot(shuffled, rows, "o", color=GREY, mfc="white", label="shuffled", clip_on=False)
    axes.plot(real, rows, "o", color=BLUE, label="real order")
    axes.set_yticks(rows, table["pattern"], size="small")
    axes.set(xlabel="Patients", xlim=(0, None), ylim=(len(table) - 0.5, -0.5))
    figure.legend(loc="outside upper center", ncols=2)
    return figure
