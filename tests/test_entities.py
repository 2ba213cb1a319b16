"""The entity finder, on invented sentences."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.errors import NoteprobeError
from helpers.sepsis.entities import scan_entities
from helpers.sepsis.rules import SHIPPED, Rules

# A text, and its entities as "text" or, where the concept differs, "text=concept".
CASES = [
    ("", ""),
    ("Resting comfortably, family at bedside.", ""),
    # Wordings
    ("Spiked a temp at 0400", "Spiked a temp=fever"),
    ("FEBRILE, pyrexia, fevers", "FEBRILE=fever; pyrexia=fever; fevers=fever"),
    ("afeb, anicteric, non-tender", "afeb=fever; anicteric=jaundice; non-tender=tenderness"),
    ("oedema and diarrhoea", "oedema=swelling; diarrhoea=diarrhea"),
    ("oesophagitis, angioedema", "oesophagitis=esophagitis; angioedema"),
    ("abscesses and metastases", "abscesses=abscess; metastases=metastasis"),
    ("tachy hypotensive", "tachy=tachycardia; hypotensive=hypotension"),
    ("Crohn\u2019s disease", "Crohn\u2019s disease=crohn disease"),
    ("Guillain-Barré", "Guillain-Barré=guillain-barre syndrome"),
    # Bedside shorthand
    ("c/o SOB/CP", "SOB=dyspnea; CP=chest pain"),
    ("in a-fib, now AKI", "a-fib=atrial fibrillation; AKI=acute kidney injury"),
    ("?PNA vs UTIs", "PNA=pneumonia; UTIs=urinary tract infection"),
    ("denies N/V/D", "N=nausea; V=vomiting; D=diarrhea"),
    ("poor u/o, desatted, h/a", "poor u/o=oliguria; desatted=hypoxia; h/a=headache"),
    ("low blood pressure in the arm", "low blood pressure=hypotension"),
    ("PE: alert. r/o PE", "PE=pulmonary embolism"),
    ("He does use walking aids", ""),
    ("sepsis work-up, Sepsis Work Up, pain clinics", ""),
    ("sepsis worked up; pain, clinic; fever w", "sepsis; pain; fever"),
    (
        "ARDS and SIRS",
        "ARDS=acute respiratory distress syndrome; SIRS=systemic inflammatory response syndrome",
    ),
    # Spans
    ("severe septic shock", "septic shock"),
    ("left flank pain", "pain=flank pain"),
    ("belly pain", "pain=abdominal pain"),
    ("pain in her left knee", "pain=knee pain"),
    ("a necrotic liver mass", "necrotic=necrosis; mass"),
    ("a necrotic mass", "mass"),
    ("pale diaphoretic", "pale=pallor; diaphoretic=sweating"),
    ("short of\r\n   breath", "short of\r\n   breath=dyspnea"),
    ("heart\n\nfailure", ""),
    ("seen by surgical and vascular\nFailure to wean", ""),
    ("38.9 °C 🤒 İ fever", "fever"),
    # Terms that no list holds
    ("dacryoadenitis, hypomagnesaemic", "dacryoadenitis; hypomagnesaemic=hypomagnesemia"),
    ("two schwannomas", "schwannomas=schwannoma"),
    ("diagnosis, prognoses, stoma, anastomosis, systemic", ""),
    ("mild exocrine pancreatic insufficiency", "exocrine pancreatic insufficiency"),
    (
        "has Kounis syndrome and copper deficiency",
        "Kounis syndrome=kounis syndrome; copper deficiency",
    ),
    ("the failure of this plan", ""),
    (
        "Bronchiolitis (BRL). BRL eased",
        "Bronchiolitis=bronchiolitis; BRL=bronchiolitis; BRL=bronchiolitis",
    ),
    ("plasma exchange (PE) began; PE ended", ""),
    ("diagnosed with MCAS. MCAS eased", "MCAS=mcas; MCAS=mcas"),
    ("diagnosed with MRI", ""),
    ("CONSISTENT WITH PLAN.", ""),
    # Not entities
    ("[**Hospital Stroke Fever 12**] cough", "cough"),
    ("heart [**Name 3**] failure", ""),
    ("pain clinic, DVT prophylaxis, body mass index, Glasgow Coma Scale", ""),
    ("grew Klebsiella pneumoniae", ""),
]


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_case(text: str, expected: str) -> None:
    found = [
        e.text if e.text == e.concept else f"{e.text}={e.concept}" for e in scan_entities(text)
    ]
    assert "; ".join(found) == expected


def test_each_entity_names_its_rule() -> None:
    text = "Cough, uveitis, vestibular failure (VeF), n/v, diagnosed with MCAS."
    rules = [entity.rule for entity in scan_entities(text)]
    assert rules == ["list", "suffix", "head", "defined", "run", "run", "cue"]


def test_every_listed_wording_gives_its_concept() -> None:
    wrong = [
        wording
        for concept, wordings in SHIPPED["entities"]["concepts"].items()
        for wording in (concept, *wordings)
        if [entity.concept for entity in scan_entities(wording.upper())] != [concept]
    ]
    assert not wrong


def test_a_user_adds_moves_and_removes_wordings() -> None:
    concepts = {"fever": ["burning up", "chills"], "Wobbles": ["jelly legs"]}
    rules = Rules({"entities": {"concepts": concepts, "not_entities": ["cough"]}})
    text = "Burning up, chills, jelly leg, cough"
    assert [e.concept for e in scan_entities(text, rules)] == ["fever", "fever", "wobbles"]
    assert [e.concept for e in scan_entities(text)] == ["burning", "rigors", "cough"]


def test_a_term_without_a_word_is_refused() -> None:
    with pytest.raises(NoteprobeError, match="no word"):
        scan_entities("fever", Rules({"entities": {"terms": ["?"]}}))


@pytest.mark.parametrize("unit", ["renal failure ", "[**", "a/", "(AB) ", "itis", "pain in "])
def test_long_repeats(unit: str) -> None:
    assert len(scan_entities(unit * 20_000)) in (0, 1, 20_000)


_PIECES = sorted({word for text, _ in CASES for word in text.split()} | set(" \n-/()"))
_TEXTS = st.lists(st.sampled_from(_PIECES) | st.text(max_size=3), max_size=25).flatmap(
    lambda pieces: st.sampled_from([" ".join(pieces), "".join(pieces)])
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(_TEXTS)
def test_spans_match_the_text_in_order(text: str) -> None:
    entities = scan_entities(text)
    assert all(e.text and text[e.start : e.end] == e.text for e in entities)
    assert all(e.concept and e.concept == e.concept.lower() for e in entities)
    assert all(first.end <= second.start for first, second in pairwise(entities))


@settings(derandomize=True, deadline=None)
@given(_TEXTS)
def test_nothing_is_found_inside_a_tag(text: str) -> None:
    inside = text.replace("[", "").replace("]", "")
    assert scan_entities(f"[**{inside}**]") == []


def test_an_added_word_rules_out_when_split_and_in_capitals():
    rules = Rules({"entities": {"not_before": ["ασθεν"]}})
    assert scan_entities("pain ΑΣ ΘΕΝ") and not scan_entities("pain ΑΣ ΘΕΝ", rules)
