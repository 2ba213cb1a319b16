"""A page that is one HTML file, outside the book."""

import base64
import html
from pathlib import Path

from helpers.show.disclosure import Disclosure
from helpers.show.page import Page

_DOCUMENT = """\
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; margin: 2em auto; max-width: 54em; padding: 0 1em; }}
img {{ max-width: 100%; }}
table {{ border-collapse: collapse; font-size: 0.85em; font-variant-numeric: tabular-nums; }}
th, td {{ padding: 0.25em 0.8em; }}
thead {{ border-bottom: 1px solid #777; }}
tbody tr:nth-child(odd) {{ background: #f2f2f2; }}
.banner {{ background: #e8f1f8; margin: 0.5em 0; padding: 0.6em 1em; }}
.caption {{ color: #555; font-size: 0.9em; margin-bottom: 0.3em; }}
.result {{ overflow-x: auto; }}
</style>
<h1>{title}</h1>
{body}
</html>
"""


class StandalonePage(Page):
    """A `Page` that gathers what it is shown, figures included, into one document."""

    def __init__(self, source: str, rule: Disclosure, results: Path) -> None:
        super().__init__(source, rule, results)
        self._blocks: list[str] = []

    def heading(self, text: str) -> None:
        """Start a section."""
        self._blocks.append(f"<h2>{html.escape(text)}</h2>")

    def html(self, markup: str, style: str) -> None:
        """Add markup whose text has already been escaped, in a block of class `style`."""
        self._blocks.append(f'<div class="{style}">{markup}</div>')

    def image(self, png: bytes, alt: str) -> None:
        """Add a PNG image."""
        address = f"data:image/png;base64,{base64.b64encode(png).decode()}"
        self._blocks.append(f'<img src="{address}" alt="{html.escape(alt)}" width="720">')

    def document(self, title: str) -> str:
        """Return the whole page."""
        return _DOCUMENT.format(title=html.escape(title), body="\n".join(self._blocks))
