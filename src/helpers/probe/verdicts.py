"""The rule that turns a claim's comparisons into a verdict."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import pandas as pd

from helpers.probe.estimates import Estimate, compare

HOLDS, FAILS, CANNOT_TELL = "holds", "does not hold", "cannot tell"
HOLDS_FOR_THE_REST = " It holds for the rest."


@dataclass(frozen=True)
class Judgement:
    """A claim's verdict, the comparisons behind it, and any limit on what they show."""

    claim: str
    verdict: str
    comparisons: pd.DataFrame
    remark: str = ""


def every(findings: set[str]) -> str:
    """Judge a claim that needs each of its comparisons."""
    if findings == {"higher"}:
        return HOLDS
    return FAILS if findings & {"lower", "no difference"} else CANNOT_TELL


def some(findings: set[str]) -> str:
    """Judge a claim about a tendency, which needs one comparison and none against it."""
    if "higher" in findings:
        return CANNOT_TELL if "lower" in findings else HOLDS
    return FAILS if "lower" in findings or findings == {"no difference"} else CANNOT_TELL


def judge(
    claim: str,
    differences: Mapping[str, Estimate],
    rule: Callable[[set[str]], str],
    lacking: str = "",
) -> Judgement:
    """Test a claim's differences as one family. `lacking` names any evidence that is missing."""
    comparisons = compare(differences)
    verdict = rule(set(comparisons["finding"]))
    if verdict == HOLDS and lacking:  # one failure refutes a claim, but it holds only whole
        return Judgement(claim, CANNOT_TELL, comparisons, lacking + HOLDS_FOR_THE_REST)
    return Judgement(claim, verdict, comparisons, lacking)
