"""Write a stand-in for MIMIC-III at some share of its size: the ward's patients, in real prose.

Run as ``download.py FOLDER SHARE``. Each of the ward's notes keeps its own 80 words or so, which
leaves the models something to learn, and gains about 170 from the case reports.
"""

import gzip
import re
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
from timing import reports

from helpers.corpus.sepsis_cohort import EXPLICIT
from helpers.corpus.ward import write_ward

STAYS, NOTES = 30_000, 2_000_000
SEPSIS_ADMISSIONS, SEPSIS_NOTES = 5000, 250_000
_ADDED_SENTENCES, _WHOLE_SENTENCES = 6, 9
_ROWS_AT_ONCE = 50_000


def write_download(folder: Path, share: float) -> None:
    """Write the five files, with NOTEEVENTS gzipped."""
    write_ward(folder, round(share * STAYS), seed=0)
    plain = folder / "NOTEEVENTS.csv"
    notes = pd.read_csv(plain, dtype=str)
    plain.unlink()
    # The ward has a little over 10 notes a stay, and the paper nearer 11.
    notes = pd.concat([notes, notes.sample(frac=0.07, random_state=0).assign(TEXT="")])
    septic = notes["SUBJECT_ID"].isin(_thin_sepsis(folder, round(share * SEPSIS_ADMISSIONS)))
    # Neither of these categories is in the first paper's cohort.
    more_septic = _more(notes[septic], round(share * SEPSIS_NOTES) - septic.sum(), "Respiratory")
    others = _more(notes[~septic], round(share * NOTES) - len(notes) - len(more_septic), "ECG")
    rows = pd.concat([notes, more_septic, others]).sample(frac=1, random_state=0)
    rows["ROW_ID"] = np.arange(1, len(rows) + 1)

    sentences = np.array(re.split(r"(?<=[a-z]\.)\s+", "\n".join(reports())), dtype=object)
    random = np.random.default_rng(0)
    with gzip.open(folder / "NOTEEVENTS.csv.gz", "wb", compresslevel=1) as file:
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            batch = rows.iloc[start : start + _ROWS_AT_ONCE]
            drawn = random.choice(sentences, (len(batch), _WHOLE_SENTENCES)).tolist()
            texts = [
                own + " ".join(added[:_ADDED_SENTENCES] if own else added)
                for own, added in zip(batch["TEXT"].fillna(""), drawn, strict=True)
            ]
            table = pa.Table.from_pandas(batch.assign(TEXT=texts), preserve_index=False)
            pyarrow.csv.write_csv(table, file, pyarrow.csv.WriteOptions(include_header=not start))


def _thin_sepsis(folder: Path, admissions: int) -> pd.Index:
    """Leave sepsis codes to patients who have so many admissions in all, and return them."""
    path = folder / "DIAGNOSES_ICD.csv"
    codes = pd.read_csv(path, dtype=str)
    coded = EXPLICIT.match(codes.rename(columns={"ICD9_CODE": "code"}))
    theirs = codes[codes["SUBJECT_ID"].isin(codes.loc[coded, "SUBJECT_ID"])]
    total = theirs.groupby("SUBJECT_ID")["HADM_ID"].nunique().cumsum()
    patients = total.index[total <= admissions]
    codes[~coded | codes["SUBJECT_ID"].isin(patients)].to_csv(path, index=False)
    return patients


def _more(notes: pd.DataFrame, count: int, category: str) -> pd.DataFrame:
    drawn = notes.dropna(subset="HADM_ID").sample(count, replace=True, random_state=0)
    return drawn.assign(CATEGORY=category, TEXT="")


if __name__ == "__main__":
    write_download(Path(sys.argv[1]), float(sys.argv[2]))
