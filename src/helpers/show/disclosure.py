"""The disclosure rule: what a shareable page may say about restricted data.

- No note text.
- A word only if 11 or more patients have it, and it is a known word or an allowed one.
- No count from 1 to 10, and no exact counts from which one could be worked out.

A book has many tables of overlapping groups, and any two exact counts may differ by a few
patients. So only the attrition, a single chain, keeps exact figures; all others are rounded.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import pandas as pd

MIN_PATIENTS = 11
SMALL = f"<{MIN_PATIENTS}"
WITHHELD = "withheld"
WITHHELD_WORD = "[withheld]"


@cache
def vocabulary() -> frozenset[str]:
    """Return the shipped ordinary and clinical words, from which names have been removed."""
    files = (Path(__file__).parent / "vocabulary").glob("*.txt")
    return frozenset(word for path in files for word in path.read_text().split())


def is_small(count: float) -> bool:
    """Tell whether a count could point to a few patients."""
    return 0 < count < MIN_PATIENTS


class Disclosure:
    """Turns exact results into what may be shown. If not `restricted`, it changes nothing.

    Parameters
    ----------
    restricted : bool
    patients_with : callable
        Returns the number of patients who have each word, as a Series. Called only if needed.
    allow_words : iterable of str
        Words to accept besides the shipped vocabulary.

    Examples
    --------
    >>> rule = Disclosure(True, lambda: pd.Series({"fever": 40, "smith": 400, "rash": 3}))
    >>> rule.words(["fever", "smith", "rash"])
    ['fever', '[withheld]', '[withheld]']
    >>> rule.count(7), rule.count(1234)
    ('<11', '1,230')
    """

    def __init__(
        self,
        restricted: bool,
        patients_with: Callable[[], pd.Series],
        allow_words: Iterable[str] = (),
    ) -> None:
        self.restricted = restricted
        self._patients_with = cache(patients_with)
        self._allowed = {word.lower() for word in allow_words}

    def floor(self, count: float) -> int:
        """Round a count down to a multiple of ten, but 11 to 19 to 11, and 1 to 10 to 0."""
        if not self.restricted:
            return int(count)
        return 0 if count < MIN_PATIENTS else max(MIN_PATIENTS, int(count) // 10 * 10)

    def hides(self, patients: int) -> bool:
        """Tell whether a group is too small for anything that is measured on it to be shown."""
        return self.restricted and is_small(patients)

    def count(self, count: float) -> str:
        """Write one count."""
        return SMALL if self.hides(int(count)) else f"{self.floor(count):,}"

    def parts(self, counts: pd.Series) -> pd.Series:
        """Write counts that add up to a whole which the reader may know.

        If any is small, the next smallest is withheld, so that the whole does not give it away.
        If the total of those hidden would still narrow it down, they all read "withheld". So do all
        the parts of a small whole, where even the zeros would tell of its patients.
        """
        if self.hides(counts.sum()):
            return pd.Series(WITHHELD, counts.index, "str")
        written = counts.map(self.count).astype("str")
        small = counts.map(is_small)
        if not self.restricted or not small.any():
            return written
        large = counts[counts >= MIN_PATIENTS]
        cover = pd.Series(counts.index.isin(large.nsmallest(1).index), counts.index)
        roomy = counts[small | cover].sum() >= (MIN_PATIENTS - 1) * small.sum() + MIN_PATIENTS
        return written.mask(cover if roomy else small | cover, WITHHELD)

    def share(self, part: float, whole: float) -> str:
        """Write a percentage, worked out from the counts as they may be shown."""
        if self.restricted and (is_small(part) or is_small(whole - part)):
            return WITHHELD
        return f"{self.floor(part) / self.floor(whole):.0%}" if whole else "not defined"

    def band(self, part: int, whole: int) -> tuple[str, float]:
        """Write one cell of a table that a published score also constrains, and give its share.

        Rounded counts and the score together could be solved for the small cells. So a restricted
        cell is a range of percentages, wide enough to span about 11 patients or more.
        """
        if not self.restricted:
            return f"{part:,}", part / whole
        width = next((width for width in (10, 25) if width * whole >= 100 * MIN_PATIENTS), 50)
        low = min(100 * part // whole // width * width, 100 - width)
        return f"{low}-{low + width}%", (low + width / 2) / 100

    def flow(self, flow: pd.DataFrame) -> pd.DataFrame:
        """Write an attrition table, with columns ``step``, ``stays`` and ``removed``.

        The last count is exact. Going back from it, a step that removes 1 to 10 is merged
        with those before it, until their total would be possible whatever it removed.
        """
        left = flow["stays"].tolist()
        removed = [0, *(-flow["stays"].diff().dropna().astype(int))]
        stays_text, removed_text = [], []
        merging = self.restricted and is_small(left[-1])
        # The merged total, less the most that its small parts and the least its others can be.
        slack = left[-1] - (MIN_PATIENTS - 1) if merging else 0
        for stays, lost in zip(reversed(left), reversed(removed), strict=True):
            stays_text.append((SMALL if is_small(stays) else WITHHELD) if merging else f"{stays:,}")
            if self.restricted and is_small(lost):
                removed_text.append(SMALL)
                merging, slack = True, slack + lost - (MIN_PATIENTS - 1)
            elif lost and merging:
                removed_text.append(WITHHELD)
                slack = min(0, slack + lost - MIN_PATIENTS)
                merging = slack < 0
            else:
                removed_text.append(f"{lost:,}")
        return flow.assign(stays=stays_text[::-1], removed=removed_text[::-1])

    def is_known(self, word: str) -> bool:
        """Tell whether a token is made only of shipped or allowed words."""
        from helpers.text.scanner import AGE_TOKENS, NUMBER_TOKEN

        return (
            word in (NUMBER_TOKEN, *AGE_TOKENS)
            or word in self._allowed
            or all(part in vocabulary() or part in self._allowed for part in word.split("_"))
        )

    def shows(self, word: str) -> bool:
        """Tell whether a token from the notes, or anything measured of it, may be shown."""
        if not self.restricted:
            return True
        return self.is_known(word) and bool(self._patients_with().get(word, 0) >= MIN_PATIENTS)

    def words(self, words: Iterable[str]) -> list[str]:
        """Write tokens from the notes, replacing each that may not be shown."""
        return [word if self.shows(word) else WITHHELD_WORD for word in words]

    def rows[ByWord: (pd.Series, pd.DataFrame)](self, by_word: ByWord) -> ByWord:
        """Keep the rows of a table, indexed by token, that may be shown."""
        return by_word.loc[[self.shows(word) for word in by_word.index]]

    def shows_name(self, name: str, patients: int) -> bool:
        """Tell whether a group, finding or pattern that so many patients have may be named."""
        words = re.findall(r"[^\W_]+", name.lower())
        return not self.restricted or (
            patients >= MIN_PATIENTS and all(word != "0" and self.is_known(word) for word in words)
        )

    def names(self, patients: pd.Series, fixed: Iterable[str] = ()) -> list[str]:
        """Write the names of groups, such as classes or note categories.

        Parameters
        ----------
        patients : Series
            The number of patients in each group, indexed by its name.
        fixed : iterable of str
            Names that come from our code and not from the data, and so are always safe.
        """
        return [
            name if name in fixed or self.shows_name(name, count) else f"[withheld {number}]"
            for number, (name, count) in enumerate(
                zip(map(str, patients.index), patients, strict=True), 1
            )
        ]
