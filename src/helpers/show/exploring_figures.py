"""Figures of fingerprints and of aligned notes."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from helpers.show.figures import BLUE, GREY, ORANGE, canvas


def bits_against_angle(pairs: pd.DataFrame) -> Figure:
    """Draw the mean and spread of differing ``bits`` by ``angle``, over the line of theory."""
    figure, (axes,) = canvas(3.2)
    axes.plot([0, 90], [0, 32], color=GREY, label="theory: 64 * angle / 180")
    bands = pairs.groupby(pairs["angle"] // 10).filter(lambda band: len(band) >= 30)
    summary = bands.groupby(bands["angle"] // 10).agg(["mean", "std"])
    axes.errorbar(
        summary["angle", "mean"],
        summary["bits", "mean"],
        summary["bits", "std"],
        fmt="o",
        label="measured: mean and standard deviation",
    )
    axes.set(xlabel="Angle between two texts' word counts (degrees)", ylabel="Bits that differ")
    axes.legend()
    return figure


def ranges(quantiles: pd.DataFrame) -> Figure:
    """Draw the output of `exploring.scale`: a thin bar, a thick bar and a median for each row."""
    figure, (axes,) = canvas(1 + 0.3 * len(quantiles))
    rows = np.arange(len(quantiles))
    lowest, low, middle, high, highest = quantiles.to_numpy().T
    axes.hlines(rows, lowest, highest, BLUE, linewidth=1)
    axes.hlines(rows, low, high, BLUE, linewidth=6)
    axes.plot(middle, rows, "o", color="white", mec=BLUE, ms=7)
    axes.set_yticks(rows, quantiles.index)
    axes.set(xlabel="First principal component of the bits", ylim=(len(rows) - 0.4, -0.6))
    return figure


def running_time(seconds: pd.Series) -> Figure:
    """Draw seconds against the number of notes, with the line of exact proportion."""
    figure, (axes,) = canvas(2.8)
    axes.plot([0, seconds.index[-1]], [0, seconds.iloc[-1]], ":", color=GREY, label="proportional")
    axes.plot(seconds, "o-", label="measured")
    axes.set(
        xlabel="Notes", ylabel="Seconds to fingerprint and cluster", xlim=(0, None), ylim=(0, None)
    )
    axes.legend()
    return figure


def external_timelines(panels: dict[str, pd.DataFrame]) -> Figure:
    """Draw the same patients under several anchors: a row a patient, and a tick a note."""
    patients = list(dict.fromkeys(next(iter(panels.values()))["patient_id"]))
    figure, all_axes = canvas(1.1 + 0.27 * len(patients), len(panels))
    for axes, (anchor, notes) in zip(all_axes, panels.items(), strict=True):
        for row, patient in enumerate(patients):
            days = notes.loc[notes["patient_id"] == patient, "hours"] / 24
            axes.hlines(row, days.min(), days.max(), "#CCCCCC")
            axes.plot(days, [row] * len(days), "|", color=BLUE, ms=8)
        axes.axvline(0, color=ORANGE, zorder=0)
        axes.set(xlabel=f"Days from {anchor}", yticks=[], ylim=(len(patients) - 0.5, -0.5))
    all_axes[0].set_yticks(range(len(patients)), [f"patient {n + 1}" for n in range(len(patients))])
    return figure


def pooling_gains(table: pd.DataFrame) -> Figure:
    """Draw each task's test ``value`` against the number of training ``notes``."""
    tasks = list(table.groupby("task", sort=False))
    figure, all_axes = canvas(2.7, len(tasks))
    for axes, (task, rows) in zip(all_axes, tasks, strict=True):
        axes.plot(rows["notes"], rows["value"], "o-")
        axes.fill_between(rows["notes"], rows["low"], rows["high"], alpha=0.15)
        axes.set(title=str(task), xlabel="Training notes", ylabel=rows["metric"].iloc[0])
        axes.locator_params(axis="x", nbins=3)  # room for six figures
        axes.xaxis.set_major_formatter("{x:,.0f}")
    return figure
