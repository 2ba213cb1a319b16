"""Sets of billing codes, in ICD-9-CM and ICD-10-CM."""

from dataclasses import dataclass
from string import ascii_uppercase

import pandas as pd


@dataclass(frozen=True)
class Codes:
    """The prefixes of a condition's codes, in each version.

    Attributes
    ----------
    icd9, icd10 : str
        Prefixes without dots, and ranges of them, as in "001-003 038" or "A40-A41 R652".
    """

    icd9: str
    icd10: str

    def match(self, diagnoses: pd.DataFrame) -> pd.Series:
        """Tell which rows have such a ``code``, in their ``version`` or else in ICD-9.

        The version matters: E832 is a boating accident in one, and a zinc disorder in the other.
        """
        codes = diagnoses["code"]
        distinct = codes.dropna().unique().tolist()  # thousands, among millions of rows

        def starting(listed: str) -> pd.Series:
            wanted = _expand(listed)
            return codes.isin([c for c in distinct if str(c).replace(".", "").startswith(wanted)])

        if "version" not in diagnoses:
            return starting(self.icd9)
        is_new = diagnoses["version"].isin([10]).astype(bool)
        return (starting(self.icd10) & is_new) | (starting(self.icd9) & ~is_new)


def _expand(listed: str) -> tuple[str, ...]:
    prefixes = []
    for item in listed.split():
        ends = [end.lstrip(ascii_uppercase) for end in item.split("-")]
        letter = item[0] if item[0].isalpha() else ""
        numbers = range(int(ends[0]), int(ends[-1]) + 1)
        prefixes += [letter + str(number).zfill(len(ends[0])) for number in numbers]
    return tuple(prefixes)
