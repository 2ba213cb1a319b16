"""How a chapter puts prose, tables and figures on its page and into ``results``."""

import html
import io
import re
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd
from IPython.display import display
from markdown_it import MarkdownIt

from helpers.errors import NoteprobeError
from helpers.show.answers import is_right, seal, spell
from helpers.show.disclosure import Disclosure

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Emphasis, code and lists only: no HTML, links or images, whatever a value holds.
_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "backticks", "escape", "list", "newline"])
_DECIMALS = 3


class Page:
    """The output of one chapter.

    Parameters
    ----------
    source : str
        What the data is, to be written on each table and figure.
    rule : Disclosure
        What anything that comes from the data must pass through before it is shown.
    results : Path, optional
        Where to save tables and figures. A chapter that runs alone saves none.
    """

    def __init__(self, source: str, rule: Disclosure, results: Path | None = None) -> None:
        self.source = source
        self.rule = rule
        self.results = results

    def about_other(self, source: str) -> Page:
        """Return this page for showing results that are not from the study's corpus."""
        return Page(source, self.rule, self.results)

    def say(self, *paragraphs: str) -> None:
        """Show computed prose, written in Markdown. Empty paragraphs are skipped."""
        if text := "\n\n".join(filter(None, paragraphs)):
            self.html(_MARKDOWN.render(text), "computed")

    def check(
        self, answer: object, right: object = None, hint: str = "", *, sealed: str = ""
    ) -> None:
        """Say whether an exercise's answer is right.

        Parameters
        ----------
        answer : object
            Numbers are compared to two decimals, and words in any letter case.
        right : object
            What a solution must give. If it does not, that is an error in the book.
        hint : str, optional
            What to say of a wrong answer.
        sealed : str, optional
            In a student's copy, this stands for `right`, and a wrong answer is no error.
        """
        if answer is ...:
            self.html("Not answered yet.", "check blank")
        elif is_right(answer, sealed or seal(right)):
            self.html(f"Right: <code>{html.escape(spell(answer))}</code>", "check right")
        elif sealed:
            self.html(html.escape(f"Not right yet. {hint}"), "check wrong")
        else:
            raise NoteprobeError(
                f"An exercise's solution should give {spell(right)}, and does not."
            )

    def html(self, markup: str, style: str) -> None:
        """Show markup whose text has already been escaped, in a block of class `style`."""
        block = f'<div class="{style} tex2jax_ignore mathjax_ignore">{markup}</div>'
        display({"text/html": block}, raw=True)  # type: ignore[no-untyped-call]

    def table(self, table: pd.DataFrame, name: str, caption: str) -> None:
        """Show a table without its index, and `save` it."""
        self.save(table, name)
        markup = table.to_html(
            index=False,
            border=0,
            na_rep="",
            justify="left",
            float_format=f"{{:.{_DECIMALS}f}}".format,
        )
        self.html(
            f'<p class="caption">{html.escape(f"{caption} [{self.source}]")}</p>{markup}', "result"
        )

    def save(self, table: pd.DataFrame, name: str) -> None:
        """Save a table without its index as ``results/<name>.csv``."""
        if self.results:
            # Longer decimals would give away the exact counts behind a restricted ratio.
            table = table.round(_DECIMALS if self.rule.restricted else 6)
            cells = table.map(_as_text).rename(columns=_as_text)
            cells.to_csv(self.results / f"{name}.csv", index=False, lineterminator="\n")

    def figure(self, figure: "Figure", name: str, alt: str) -> None:
        """Show a figure, marked with its corpus, and save it as ``results/<name>.png``."""
        figure.text(1, -0.01, self.source, ha="right", va="top", size="small", color="#666666")
        image = io.BytesIO()
        figure.savefig(image, format="png", dpi=150, bbox_inches="tight")
        if self.results:
            (self.results / f"{name}.png").write_bytes(image.getvalue())
        self.image(image.getvalue(), alt)

    def image(self, png: bytes, alt: str) -> None:
        """Show a PNG image."""
        metadata = {"image/png": {"alt": alt, "width": 720}}
        display({"image/png": png}, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]


def join(items: list[str]) -> str:
    """Join words as a sentence does, keeping any Markdown in them as plain text.

    Examples
    --------
    >>> join(["age", "gender", "diagnosis"])
    'age, gender and diagnosis'
    """
    items = [re.sub(r"([\\`*_])", r"\\\1", " ".join(item.split())) for item in items]
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def _as_text(value: object) -> object:
    """Keep a spreadsheet from reading a string as a formula."""
    is_formula = isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{value}" if is_formula else value
