"""What the readers of MIMIC-III and MIMIC-IV share."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow as pa

from helpers.corpus.csvfile import CsvFile, Kind, require_key
from helpers.errors import NoteprobeError

ADMISSION_COLUMNS: dict[str, Kind] = {
    "subject_id": "integer",
    "hadm_id": "integer",
    "admittime": "time",
    "dischtime": "time",
    "deathtime": "time",
    "admission_type": "label",
    "hospital_expire_flag": "integer",
}

# The corpus's names for the columns that both releases have.
RENAMED = {
    "subject_id": "patient_id",
    "hadm_id": "admission_id",
    "charttime": "time",
    "storetime": "stored",
}

_STAYS = """
select
    {key} as stay_id, patients.subject_id as patient_id, hadm_id as admission_id,
    admittime as admit_time, intime as in_time, outtime as out_time,
    dischtime as discharge_time, deathtime as death_time,
    date_diff('second', intime, outtime) / 86400 as length_of_stay,
    case upper(gender) when 'M' then 'male' when 'F' then 'female' end as gender,
    case
        when upper({race}) like 'WHITE%' then 'white'
        when upper({race}) not in ('UNKNOWN/NOT SPECIFIED', 'UNKNOWN', 'UNABLE TO OBTAIN',
            'PATIENT DECLINED TO ANSWER', 'MULTI RACE ETHNICITY', 'MULTIPLE RACE/ETHNICITY')
        then 'non-white'
    end as ethnicity,
    -- Not the death in the table of patients, which may be long after discharge.
    case hospital_expire_flag when 1 then 'died' when 0 then 'survived' end as mortality,
    {labels}
from admissions
left join icu using (hadm_id)
join patients on patients.subject_id = coalesce(icu.subject_id, admissions.subject_id)
order by stay_id, admission_id
"""


def find_tables(folder: Path, tables: Iterable[str]) -> dict[str, Path]:
    """Return those of the tables that are in `folder`.

    Names match in any letter case. Where a table is there both unpacked and gzipped, the
    unpacked one is taken.
    """
    files = {path.name.lower(): path for path in folder.glob("*") if path.is_file()}
    return {
        table: path
        for table in tables
        if (path := files.get(f"{table.lower()}.csv") or files.get(f"{table.lower()}.csv.gz"))
    }


def join_stays(
    tables: Mapping[str, tuple[CsvFile, pd.DataFrame]], *, key: str, race: str, labels: str
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Check the tables' keys, and return the ICU stays and the admissions that have none.

    Parameters
    ----------
    tables : mapping
        The file and the rows of "admissions", "patients" and "icu".
    key, race : str
        What the release calls the columns for the ICU stay and for ethnicity.
    labels : str
        SQL for the columns that each release derives in its own way.
    """
    icu_file, icu = tables["icu"]
    require_key(icu, key, icu_file.name)
    for name, column in (("admissions", "hadm_id"), ("patients", "subject_id")):
        file, table = tables[name]
        require_key(table, column, file.name)
        if orphans := int((~icu[column].isin(table[column])).sum()):
            raise NoteprobeError(
                f"{file.name} lacks the {column.upper()} of {orphans:,} row(s) of "
                f"{icu_file.name}. It may be cut short: download it again. If you made "
                "a sample, keep the same patients in every table."
            )
    with duckdb.connect(config={"enable_external_access": False}) as database:
        for name, (_, table) in tables.items():
            database.register(name, pa.Table.from_pandas(table))
        query = _STAYS.format(key=key, race=race, labels=labels)
        joined: pd.DataFrame = database.sql(query).to_arrow_table().to_pandas()
    stays = joined.dropna(subset="stay_id").astype({"stay_id": "int64"})
    return stays, joined[joined["stay_id"].isna()].drop(columns="stay_id")
