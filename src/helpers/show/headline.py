"""The front page's findings and figure, from the results that were recorded on real text."""

from matplotlib.figure import Figure

from helpers.probe.claims import PAPER_REPRESENTATIONS
from helpers.show.figures import COLOURS, GREY, canvas
from helpers.show.recorded import Recorded
from helpers.show.tables import title


def findings(recorded: Recorded) -> str:
    """Write three findings as a Markdown list."""
    means = recorded.means().pivot_table("value", ["corpus", "task"], "representation")
    leaders = means[list(PAPER_REPRESENTATIONS)].idxmax(axis="columns")
    cut = recorded.variants("bow")
    worst = cut.iloc[int((cut["all words"] - cut["default"]).argmax())]
    ours = recorded.contests.pivot_table("our_score", ["corpus", "task"], "words").reset_index()
    stated = ours.iloc[int((ours["kept"] - ours["removed"]).argmax())]
    return (
        f"- **Simple is hard to beat.** A checklist of words led pooled word vectors and a neural "
        f"network on {leaders.eq('bow').sum()} of {len(leaders)} tasks.\n"
        f"- **Tidying loses facts.** Keeping only 20 words a note took the score for "
        f"{worst['task']} from "
        f"{worst['all words']:.2f} down to {worst['default']:.2f} ({worst['corpus']}).\n"
        f"- **A high score may only be the answer, written down.** Without the words that state "
        f"it, the score for {title(stated['task'])} fell from {stated['kept']:.2f} to "
        f"{stated['removed']:.2f} "
        f"({stated['corpus']})."
    )


def figure(recorded: Recorded) -> Figure:
    """Draw each task's tuned scores: the paper's best, ours, and ours without the stated label."""
    table = recorded.contests.pivot_table(
        ["our_score", "their_score"], ["corpus", "task"], "words", sort=False
    )
    chart, all_axes = canvas(2.1, columns=2)
    red = COLOURS["all_words"]
    for axes, (corpus, part) in zip(all_axes, table.groupby("corpus"), strict=True):
        rows, (kept, removed) = (
            range(len(part)),
            part["our_score"][["kept", "removed"]].T.to_numpy(),
        )
        axes.hlines(rows, removed, kept, red, alpha=0.4)
        axes.plot(part["their_score", "kept"], rows, "|", color=GREY, ms=12, mew=2, clip_on=False)
        axes.plot(kept, rows, "o", color=red, clip_on=False)
        axes.plot(removed, rows, "o", color=red, mfc="none", ms=8)
        axes.set_yticks(rows, map(title, part.index.get_level_values("task")))
        axes.set(xlim=(0.4, 1), ylim=(len(part) - 0.5, -0.5))
        axes.set_xlabel(f"{corpus}: AUC or macro-F1")
    names = "best of the paper's methods", "all words", "all words, less the stated answer"
    chart.legend(all_axes[0].lines, names, loc="outside upper center", ncols=3)
    return chart
