import csv
import io
import random
from datetime import date, datetime, timedelta

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import helpers
from helpers.corpus import table
from helpers.corpus.table.labels import MAX_CLASSES
from helpers.corpus.table.rows import MAX_NOTE_LENGTH
from helpers.errors import NoteprobeError
from helpers.publish.check import check
from helpers.settings import Settings

CLEAN = """\
patient_id,time,admit_time,discharge_time,gender,age,mortality,text
007,2020-03-14 15:30,2020-03-14 08:00,2020-03-16 20:00,male,64.5,yes,"Fever; 39°C, ""café"" diet"
007,2020-03-15 00:00,2020-03-14 08:00,2020-03-16 20:00,male,64.5,yes,"Calm.
Plan: walk."
7,2020-04-03,2020-04-02 12:00,2020-04-06 12:00,female,,no,Stable
NA,2020-05-01 09:00,2020-05-01 08:00,2020-05-02 02:00,female,81,no,Resting
"""
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


@pytest.fixture
def files(tmp_path):
    """Write a file of notes, and perhaps one of stays, and return the settings that read them."""

    def write(notes, stays=None, **more):
        folder = tmp_path / "data"
        folder.mkdir(exist_ok=True)
        for name, content in (("notes.csv", notes), ("stays.csv", stays)):
            if content is not None:
                (folder / name).write_bytes(
                    content.encode() if isinstance(content, str) else content
                )
        return {"source": "table", "data": folder, "out": tmp_path / "out", **more}

    return write


@pytest.fixture
def study(files):
    return lambda *contents, **more: helpers.Study(**files(*contents, **more))


def report(values):
    return "\n".join(" ".join(line.split()) for line in check(Settings.parse(values)))


def column(frame, name):
    return [None if pd.isna(value) else value for value in frame[name]]


def early_texts(study):
    return study.cohort.notes["text"].iloc[study.sample("first_24h").note_rows].tolist()


def assert_is_clean(study):
    stays, notes = study.cohort.stays, study.cohort.notes
    assert column(stays, "given_id") == ["7", "NA", "007"]
    assert column(stays, "gender") == ["female", "female", "male"]
    assert column(stays, "age") == [None, 81, 64.5]
    assert column(stays, "mortality") == ["survived", "survived", "died"]
    assert column(stays, "length_of_stay") == [4, 0.75, 2.5]
    assert notes["hours"].round(2).tolist() == [36, 1, 7.5, 16]
    texts = ["Stable", "Resting", 'Fever; 39°C, "café" diet', "Calm.\nPlan: walk."]
    assert column(notes, "text") == texts


def dates_as(form, clock="%H:%M"):
    def respell(cell):
        if not cell.startswith("2020"):
            return cell
        return datetime.fromisoformat(cell).strftime(f"{form} {clock}" if ":" in cell else form)

    return as_csv([map(respell, row) for row in ROWS])


SAVED = {
    "clean": CLEAN,
    "semicolons": as_csv(ROWS, delimiter=";").replace("64.5", "64,5"),
    "utf-16 tabs": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "bom": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "title": "Export, March\n\n" + CLEAN.replace("\n7,", "\n\n,,,\n---,-\n7,"),
    "header": CLEAN.replace("patient_id", "PatientID").replace("admit_time", " Admit Time"),
    "values": CLEAN.replace(",male", ",M", 1).replace(",yes", ",Y", 1).replace(",no", ",0.0"),
    "reversed": as_csv([ROWS[0], *ROWS[:0:-1]], quoting=csv.QUOTE_ALL),
    "day first": dates_as("%d.%m.%Y"),
    "month first": dates_as("%m/%d/%y", "%I:%M %p"),
    "month names": dates_as("%A, %B %d, %Y"),
    "zones": dates_as("%Y%m%d", "%H:%M:%S.000+01:00"),
    "serials": CLEAN.replace("2020-04-02 12:00", "43923.5").replace("2020-04-03", "43924"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(study, way):
    found = study(SAVED[way])
    assert_is_clean(found)
    assert found.about.row_counts == {
        "Notes read": 4,
        "Notes with only a date": 1,
        "Stays with no age": 1,
    }


def test_a_workbook_tells_a_date_from_a_midnight(tmp_path):
    def typed(cell):
        if cell.startswith("2020"):
            return (datetime if ":" in cell else date).fromisoformat(cell)
        return float(cell) if cell in ("64.5", "81") else cell or None

    book = openpyxl.Workbook()
    book.active.append(["About this export"])
    page = book.create_sheet()
    for row in [["Notes"], [], *ROWS]:
        page.append([typed(cell) for cell in row])
    book.save(tmp_path / "notes.xlsx")
    assert_is_clean(helpers.Study(source="table", data=tmp_path, out=tmp_path / "out"))


def test_parquet_is_read_by_value(tmp_path):
    frame = pd.DataFrame(
        {
            "patient_id": [123456789012.0, 123456789013.0, None],
            "time": pd.to_datetime(["2020-03-14 15:30"] * 3).tz_localize("Europe/Paris"),
            "mortality": [True, False, None],
            "gender": pd.Categorical(["F", "M", None]),
            "codes": [[1], [], [2]],
            "text": ["a", "b", None],
        }
    )
    frame.to_parquet(tmp_path / "notes.parquet")
    cohort = helpers.Study(source="table", data=tmp_path, out=tmp_path / "out").cohort
    assert column(cohort.stays, "given_id") == ["123456789012", "123456789013"]
    assert column(cohort.stays, "mortality") == ["died", "survived"]
    assert column(cohort.stays, "gender") == ["female", "male"]
    assert column(cohort.notes, "time") == [datetime(2020, 3, 14, 15, 30)] * 2


@settings(max_examples=25)
@given(
    rows=st.lists(
        st.tuples(st.text("019NAx", min_size=1), st.text("ab é°€µ,;|\t\n\"'\\=")), min_size=1
    ),
    delimiter=st.sampled_from(",;\t|"),
    ending=st.sampled_from(["\n", "\r\n"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_ids_and_texts_come_back(tmp_path_factory, rows, delimiter, ending, quoting, encoding):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    dialect = {"delimiter": delimiter, "lineterminator": ending, "quoting": quoting}
    path.write_bytes(as_csv([("patient_id", "text"), *rows], **dialect).encode(encoding))
    tables = table.read([path])
    (notes,) = (batch.to_pandas() for batch in tables.notes)
    ids = notes["patient_id"].map(tables.stays.set_index("patient_id")["given_id"])
    assert list(zip(ids, notes["text"], strict=True)) == rows


@pytest.mark.parametrize(
    "columns",
    [
        {"patient_id": "MRN", "text": "Note Body", "admit_time": "time", "time": "at"},
        {"MRN": "patient_id", "note body": "text", "time": "admit_time", "at": "time"},
        "patient_id=MRN, Note Body=text, at: time, time=admit_time",
        '{"patient_id": "MRN", "text": "Note Body", "admit_time": "time", "time": "at"}',
    ],
)
def test_columns_are_mapped_either_way(study, columns):
    renamed = CLEAN.replace("patient_id,time,admit_time", "MRN,at,time").replace(
        "text", "Note Body"
    )
    assert_is_clean(study(renamed, columns=columns))


def test_two_files_of_one_name_are_both_in_the_key(tmp_path):
    for name, content in {"a": "patient_id,age\n1,40", "b": "patient_id,text\n1,x"}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "t.csv").write_text(content)
    places = {"data": tmp_path / "a/t.csv", "notes_data": tmp_path / "b", "out": tmp_path}
    assert column(helpers.Study(source="table", **places).cohort.stays, "age") == [40]
    places["data"].write_text("patient_id,age\n1,50")
    assert column(helpers.Study(source="table", **places).cohort.stays, "age") == [50]


def test_every_row_is_accounted_for(files):
    stays = "patient_id,stay_id,age\nA,10,50\nA,9,49\nB,1,\nC,1,9\nD,1,70\n,1,30\n"
    notes = (
        "patient_id,stay_id,time,text\nA,9,2020-01-01 08:00,kept\nA,10,2020-02-01 08:00,later\n"
        "B,1,2020-01-01,kept\nB,1,,untimed\nB,1,2020-01-01 09:00, \nC,1,2020-01-01 08:00,child\n"
        ",1,2020-01-01 08:00,no id\nZ,1,2020-01-01 08:00,stranger\nA,3,2020-01-01 08:00,stray\n"
    )
    lines = report(files(notes, stays)).splitlines()
    assert set(lines) >= {
        *("In the source 5", "Patient's first stay 4", "Not aged 15 or under 3"),
        "Stayed for 12 hours or more: not applied, as it needs a start and an end",
        *("Has a usable note 2", "Notes read 9", "Notes with no patient_id 1"),
        *("Notes with no stay 2", "Stay rows read 6", "Stay rows with no patient_id 1"),
        *("Notes with blank text 1", "Notes with no time 1", "Notes with only a date 1"),
        *("Stays with no age 1", "From a selected admission 4", "Has a time or a date 2"),
    }
    assert column(helpers.Study(**files(notes, stays)).cohort.notes, "text") == ["kept"] * 2


def test_notes_find_their_stay_by_time(study):
    stays = (
        "patient_id,admit_time,discharge_time,age\n"
        "A,2020-06-01 10:00,2020-06-04 10:00,51\nA,2020-01-01 10:00,2020-01-04 10:00,50\n"
    )
    times = "01-01", "01-02 09:00", "01-02", "01-04", "02-01 09:00", "06-01", "06-02 09:00"
    found = study("patient_id,time,text\n" + "".join(f"A,2020-{t},{t}\n" for t in times), stays)
    assert column(found.corpus.notes, "admission_id") == [1, 1, 1, 1, 1, 2, 2]
    assert column(found.cohort.stays, "age") == [50]
    assert column(found.cohort.notes, "text") == list(times[:4])
    assert found.cohort.notes["hours"].round().tolist() == [14, 23, 38, 72]
    assert early_texts(found) == list(times[:2])


def test_the_first_stay_is_the_earliest_and_not_the_lowest_id(study):
    found = study("patient_id,stay_id,time,text\nA,1,2020-05-01,later\nA,2,2020-01-01,first\n")
    assert column(found.cohort.notes, "text") == ["first"]


def test_the_early_window_leaves_out_those_who_had_gone(study):
    rows = {"here": "3,", "left": "0.9,", "dead": "3,2020-01-02"}
    found = study(
        "patient_id,text,time,length_of_stay,death_time\n"
        + "".join(f"{name},{name},2020-01-01 10:00,{rest}\n" for name, rest in rows.items())
    )
    assert early_texts(found) == ["here"]


@pytest.mark.parametrize(
    ("times", "hours"),
    [
        (["43831.5", "43831.75", "43832"], [0, 6, 12]),
        (["2020-01-01 12:00", "2020-01-02 00:00", "2020-01-03 00:00"], [0, 36, 60]),
    ],
)
def test_midnights_are_dates_if_most_times_are(study, times, hours):
    found = study("patient_id,text,time\n" + "".join(f"A,e\u0301,{time}\n" for time in times))
    assert found.cohort.notes["hours"].round().tolist() == hours
    assert column(found.cohort.notes, "text") == ["é"] * 3
    assert helpers.align_notes(found.sepsis, "admission")["hours"].round().tolist() == hours


def test_rules_use_the_times_that_are_known(study):
    found = study(
        "patient_id,text,admit_time,in_time,out_time,discharge_time\n"
        "1,dates,2020-01-01,2020-01-01 10:00,2020-01-03 10:00,2020-01-03\n"
        "2,gaps,2020-01-01 09:00,,,\n"
        "3,short,2020-01-01 09:00,2020-01-01 10:00,2020-01-01 21:00,2020-01-05 10:00\n"
        "4,muddled,2020-01-02 09:00,2020-01-01 10:00,2020-01-03 21:00,\n"
    )
    assert found.flow["stays"].tolist() == [4, 4, 3, 2, 2]
    assert column(found.cohort.notes, "text") == ["dates", "gaps"]
    assert column(found.cohort.stays, "length_of_stay") == [2, None]


SHAPES = {
    "bare": ("", False),
    "stay times": ("admit_time discharge_time", False),
    "note times": ("time", True),
    "admission": ("time admit_time discharge_time", True),
    "dates": ("time admit_time discharge_time", True),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_both_parts_of_the_book_work(study, shape):
    names, timed = SHAPES[shape]
    rows, chance = [], random.Random(0)
    for patient in range(260):
        sex, start = chance.choice(["she", "he"]), datetime(2020, 1, 1, 8) + timedelta(patient)
        for hours, text in ((1, f"Today {sex} has a fever."), (30, "Still has a fever.")):
            ends = {"time": hours, "admit_time": 0, "discharge_time": 72}
            times = [start + timedelta(hours=ends[name]) for name in names.split()]
            times = [time.date() for time in times] if shape == "dates" else times
            rows.append([patient, "F" if sex == "she" else "M", text, *times])
    found = study(as_csv([["patient_id", "gender", "text", *names.split()], *rows]))
    scores = found.scores(["bow"])
    assert scores["window"].tolist() == ["paper", "first_24h"][: 1 + timed]
    assert scores["value"].eq(1).all()
    if timed:
        assert found.sample("first_24h").note_counts.tolist() == [1] * 260
    assert len(found.reconstruction.episodes) == (260 if timed else 520)
    assert len(found.reconstruction.records) == (260 if timed else 520)


def test_any_column_is_a_task(study):
    found = study(
        "patient_id,text,Smokes?,Ward,serious,Split\n1,a,Y,<b>$x$,no,x\n2,b,0,=ICU,no,y\n"
        "3,c,TRUE,=icu ,yes,x\n4,d,n/a,=ICU,no,y\n",
        tasks="smokes, Ward, serious, arm, gender",
        columns="arm=Split",
    )
    assert list(found.about.tasks) == ["smokes", "ward", "serious", "arm"]
    assert column(found.cohort.stays, "smokes") == ["yes", "no", "yes", None]
    assert column(found.cohort.stays, "ward") == ["<b>$x$", "=ICU", "=ICU", "=ICU"]


def test_diagnosis_is_one_of_the_five_commonest(study):
    names = ["Sepsis", "sepsis ", *"aabbccdde", *["Other"] * 3]
    found = study(
        as_csv([["patient_id", "diagnosis", "text"], *((*each, "x") for each in enumerate(names))])
    )
    assert list(found.labels("diagnosis").counts.index) == [*"abcd", "sepsis"]


def test_settings_settle_what_is_ambiguous(study):
    content = (
        "patient_id,time,gender,age,ethnicity,text\n"
        "A,05/04/2020,2,>89,W,b\nA,03/04/2020,1,>89,W,a\nB,03/04/2020,9,300,Asian,c\n"
    )
    values = {"Gender": {1: "male", 2: "F", 9: None}, "ethnicity": {"w": "white"}}
    found = study(content, date_order="dmy", on_conflict="first", label_values=values)
    assert column(found.cohort.stays, "gender") == ["male", None]
    assert column(found.cohort.stays, "age") == [90, 90]
    assert column(found.cohort.stays, "ethnicity") == ["white", "non-white"]
    assert found.about.row_counts["Conflicts settled in gender"] == 1
    assert found.cohort.notes["date"][0] == datetime(2020, 4, 3)
    assert found.vary(date_order="mdy").cohort.notes["date"][0] == datetime(2020, 3, 4)
    assert column(found.vary(on_conflict="last").cohort.stays, "gender") == ["female", None]
    swapped = found.vary(label_values="gender: {1: f, 2: m, 9: m}, ethnicity: {W: unknown}")
    assert column(swapped.cohort.stays, "gender") == ["female", "male"]
    assert not {"label_values", "columns", "notes_data"} & set(found.settings.shareable())


MANY = "".join(f"P{number},SECRET,{number}\n" for number in range(MAX_CLASSES + 1))
REFUSED = [
    (",time\nP1,SECRET,03/04/2020", {}, "notes.csv, column time, row 2.*date_order"),
    (",time\nP1,a,13/04/2020\nP2,b,04/13/2020", {}, "column time, row 3.*date_order"),
    (",time\nP1,a,SECRET", {}, "column time, row 2: the value is not a date"),
    (",time\nP1,a,08:30", {}, "column time, row 2: the value is not a date"),
    (",gender\nP1,a,M\nP1,SECRET,F", {}, "notes.csv, column gender, row 3.*on_conflict"),
    (",gender\nP1,a,SECRET", {}, "notes.csv, column gender, row 2.*label_values"),
    (",ethnicity\nP1,a,3", {}, "column ethnicity, row 2.*label_values"),
    (",age\nP1,a,999", {}, "column age, row 2.*label_values"),
    (",code\n" + MANY, {"tasks": "code"}, "column code.*101 classes.*limit is 100"),
    ("\nP1," + "x" * (MAX_NOTE_LENGTH + 1), {}, "column text, row 2.*limit"),
    ('\nP1,a\nP2,"SECRET', {}, "row 3: a quote"),
    ("\nP1,SECRET, and more", {}, "row 2: there are 3 fields"),
    ("\nP1,a\nTotal,", {}, "row 3: remove this row of totals"),
    ("\n1.23457E+11,a", {}, "column patient_id, row 2.*exponent"),
    (",Text\nP1,a,b", {}, "two columns for text"),
    ("\n", {}, "a header and no rows"),
    ("\nP1,a", {"tasks": "smoker"}, "tasks names smoker"),
    ("\nP1,a", {"tasks": "text"}, "not a label"),
    ("\nP1,a", {"columns": "gender=Sex"}, 'columns names "Sex"'),
    ("\nP1,a", {"columns": "gender"}, "should be pairs"),
    ("\nP1,a", {"label_values": "sex: {1: m}"}, 'label_values names "sex"'),
    (",stay\nP1,a,long", {"tasks": "stay"}, 'cannot be called "stay"'),
    ("\nP1,a", {"source": "neiss", "notes_data": "."}, "takes no notes_data"),
    ("\nP1,a", {"source": "neiss", "tasks": "a"}, "only the source table"),
]


@pytest.mark.parametrize(("rest", "more", "message"), REFUSED, ids=[each[2] for each in REFUSED])
def test_a_refusal_names_the_cause_and_quotes_no_row(files, rest, more, message):
    with pytest.raises(NoteprobeError, match=message) as caught:
        report(files("patient_id,text" + rest, **more))
    assert "SECRET" not in str(caught.value)
    assert "P1" not in str(caught.value)


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.xls", "a.csv"])
def test_a_file_that_is_no_table_is_refused(tmp_path, name):
    (tmp_path / name).write_bytes(bytes(range(256)))
    with pytest.raises(NoteprobeError, match=name):
        report({"source": "table", "data": tmp_path / name})
