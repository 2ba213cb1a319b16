"""Read dates and times in their common spellings, never guessing the order of day and month."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from helpers.corpus.table.labels import MISSING
from helpers.corpus.table.sheet import Sheet

# The offset from UTC is dropped: a note's "at 0800" is by the clock on the wall.
_STAMP = (
    r"(?s)^(?P<date>.*?)(?:[ t,:]+(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?"
    r"(?:[.,]\d+)? ?(?P<half>[ap]m)? ?(?:z|utc|gmt|[+-]\d\d:?(?:\d\d)?)?)?$"
)
_ORDERS = {
    "dmy": ("%d %m %Y", "%d %m %y"),
    "mdy": ("%m %d %Y", "%m %d %y"),
    "ymd": ("%y %m %d",),
}
_PLAIN = ("%Y %m %d", "%d %b %Y", "%b %d %Y", "%Y %b %d", "%d %b %y", "%b %d %y")
_NEEDS_ORDER = re.compile(r"\d\d?[-/. ]+\d\d?[-/. ]+(\d\d){1,2}\.?")
_SERIAL = re.compile(r"([2-9]\d{4}|1[01]\d{4})([.,]\d+)?")  # a spreadsheet's, from 1954 to 2228
_ORDER_SETTING = "the setting date_order, as in -p date_order dmy, or mdy"


def read_times(sheet: Sheet, columns: Iterable[str], order: str | None) -> pd.DataFrame:
    """Return each column as times, and beside it, as ``NAME timed``, which have a time of day.

    A date alone is given as its midnight. Where most times are 00:00, those are dates too.
    """
    parts = {column: _split(sheet.cells[column]) for column in columns}
    order = order or _find_order(sheet, {name: part["date"] for name, part in parts.items()})
    found = pd.DataFrame(index=sheet.cells.index)
    for column, part in parts.items():
        days = {text: _day(text, order) for text in part["date"].unique()}
        day = part["date"].map(pd.Series(days, dtype="datetime64[s]")).astype("datetime64[s]")
        hour, minute, second = (
            part[name].replace("", "0").astype("int64[pyarrow]").astype("int64")
            for name in ("hour", "minute", "second")
        )
        blank = [text for text in days if MISSING.fullmatch(text) or text == "none"]
        sheet.refuse(
            column,
            (day.isna() & ~(part["date"].isin(blank) & part["hour"].eq(""))) | (hour > 24),
            f"the value is not a date (numbers were read in the order {order})",
            f"Write it as 2020-03-04 or 2020-03-04 15:30, or use {_ORDER_SETTING}.",
        )
        hour = hour.where(part["half"].eq(""), hour % 12 + 12 * part["half"].eq("pm"))
        time = day + pd.to_timedelta(3600 * hour + 60 * minute + second, unit="s")
        has_clock = time.notna() & time.ne(time.dt.normalize())
        serial = part["date"].isin([text for text in days if _SERIAL.fullmatch(text)])
        midnight = ~has_clock & (part["hour"].ne("") | (serial & bool((serial & has_clock).any())))
        found[column] = time.astype("datetime64[s]")
        found[f"{column} timed"] = has_clock | (midnight & bool(midnight.sum() <= has_clock.sum()))
    return found


def _split(cells: pd.Series) -> pd.DataFrame:
    codes, distinct = pd.factorize(cells)
    texts = pd.Series(distinct, dtype="str").str.replace(r"[\s\pZ]+", " ", regex=True)
    fields = pc.extract_regex(pa.array(texts.str.strip().str.lower(), pa.string()), _STAMP)
    parts: pd.DataFrame = pa.Table.from_struct_array(fields).take(codes).to_pandas()
    return parts.set_axis(cells.index)


def _find_order(sheet: Sheet, dates: dict[str, pd.Series]) -> str:
    """Return the order under which most dates exist, unless another fits too and differs."""
    texts = {
        text
        for column in dates.values()
        for text in column.unique()
        if _NEEDS_ORDER.fullmatch(text)
    }
    # A year of two digits is written first only with hyphens.
    orders = list(_ORDERS)[: 3 if all("-" in text for text in texts) else 2]
    best, *others = sorted(orders, key=lambda order: sum(not _day(text, order) for text in texts))
    for other in others:
        if all(_day(text, other) for text in texts):
            unsure = [text for text in texts if _day(text, other) != _day(text, best)]
            for name, column in dates.items():
                problem = f"the dates can be read in the order {best} or {other}"
                sheet.refuse(name, column.isin(unsure), problem, f"Choose with {_ORDER_SETTING}.")
    return best


def _day(text: str, order: str) -> datetime | None:
    if _SERIAL.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 86400)
        return datetime(1899, 12, 30) + timedelta(seconds=seconds)
    bare = re.sub(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b", "", text)
    bare = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", bare)
    words = " ".join(re.findall(r"\d+|(?<![a-z])[a-z]{1,3}", bare))
    for form in _ORDERS[order] if _NEEDS_ORDER.fullmatch(bare.strip(" ,.")) else _PLAIN:
        with suppress(ValueError):
            day = datetime.strptime(words, form)
            return day if 1800 < day.year < 2262 else None  # not 9999-12-31, for "still here"
    return None
