"""The second paper's cohort: patients with sepsis, with all of their admissions and notes."""

from dataclasses import dataclass

import pandas as pd

from helpers.corpus.cohort import Selection
from helpers.corpus.icd import Codes
from helpers.corpus.model import Corpus
from helpers.errors import NoteprobeError

# ICD-9 as in the sepsis concepts of MIT-LCP/mimic-code. ICD-10 is our translation: the codes that
# the General Equivalence Mappings send back to those, cut to prefixes.
EXPLICIT = Codes("99592 78552", "R652")
MARTIN = Codes("038 0202 7907 1179 1125 11281", "A207 A40 A41 A427 B376 B377 B483 B49 R7881")
ORGAN_DYSFUNCTION = Codes(
    "293 458 570 584 2866 2869 2874 2875 3481 3483 5734 7855",
    "D65 D688 D689 D695 D696 F05 F060-F064 F53 G931 G934 I6783 I95 K720 K762 K763 N17 R57 R6521",
)
INFECTION = Codes(
    "001-005 008-018 020-027 030-041 090-098 100-104 110-112 114-118 320 322 324 325 420 421 451 "
    "461-465 481 482 485 486 494 510 513 540-542 566 567 590 597 601 614-616 681-683 686 730 5695 "
    "5720 5721 5750 5990 7110 7907 9966 9985 9993 49121 56201 56203 56211 56213 56983",
    "A00-A05 A08 A09 A15 A17-A27 A280 A282 A288 A289 A30-A32 A35-A43 A46 A48-A54 A5602 A5611 "
    "A65-A67 A690 A691 A698 A699 B35-B43 B440-B447 B4489 B449 B45-B49 B781 B95 B96 E832 G00 G01 "
    "G030 G031 G038 G039 G042 G06-G08 I30 I32 I33 I39 I80 J01-J06 J13 J14 J150-J156 J158 J159 "
    "J180 J181 J188 J189 J200-J202 J441 J47 J85 J86 K122 K35-K37 K50014 K50114 K50814 K50914 "
    "K51014 K51214 K51314 K51414 K51514 K51814 K51914 K570 K5712 K5713 K572 K5732 K5733 K574 "
    "K5752 K5753 K578 K5792 K5793 K61 K630 K631 K65 K67 K68 K750 K751 K810 K9081 L0201 L0211 "
    "L0221 L0231 L0241 L0251 L0261 L0281 L0291 L03 L04 L08 L88 L928 L980 L983 M00 M3212 M462 M463 "
    "M60009 M86 M896 M90811 M90812 M90821 M90822 M90831 M90832 M90841 M90842 M90851 M90852 M90861 "
    "M90862 M90871 M90872 M9088 M9089 N10-N12 N136 N151 N159 N16 N2884-N2886 N34 N390 N41 N70-N77 "
    "N980 R7881 T802 T814 T826 T827 T835 T836 T845-T847 T857 T86842 T880",
)

DEFINITIONS = {
    "explicit": "a code for severe sepsis or septic shock",
    "martin": "a code for septicaemia, bacteraemia or a widespread fungal infection (Martin)",
    "angus": "an explicit code, or codes for both infection and organ dysfunction (Angus)",
}


@dataclass(frozen=True)
class SepsisCohort:
    """Patients with sepsis.

    Attributes
    ----------
    admissions : DataFrame
        Every admission of theirs. The column ``sepsis`` marks those that qualified.
    notes : DataFrame
        All of their notes that belong to an admission, in time order within each patient. A note
        with only a date is given the time of discharge if that was on the date, or else 23:59, and
        ``timed`` is false, unless dates are all that the corpus has.
    basis : str
        How the patients were chosen, as a clause.
    """

    admissions: pd.DataFrame
    notes: pd.DataFrame
    basis: str

    @property
    def has_times(self) -> bool:
        """Whether any note has a time stamp."""
        return bool(self.notes["time"].notna().any())


def septic_admissions(diagnoses: pd.DataFrame, definition: str) -> set[int]:
    """Return the admissions whose codes, in any position, meet one of the `DEFINITIONS`.

    A code is ICD-9 unless the column ``version`` says 10. Angus's definition also counts
    ventilation as organ dysfunction. That needs procedure codes, which are not read, so ours is
    narrower.
    """

    def having(codes: Codes) -> set[int]:
        return set(diagnoses.loc[codes.match(diagnoses), "admission_id"])

    if definition == "angus":
        return having(EXPLICIT) | (having(INFECTION) & having(ORGAN_DYSFUNCTION))
    return having(MARTIN if definition == "martin" else EXPLICIT)


def select_sepsis(corpus: Corpus, selection: Selection, definition: str) -> SepsisCohort:
    """Choose adults by their codes; with no codes, by the label; with no label, take everyone."""
    admissions = corpus.admissions
    usable = corpus.notes.dropna(subset="admission_id")
    usable = usable[~usable["error"] & usable["bytes"].gt(0)]
    unknown_age = 90 if corpus.about.columns else 0  # in the user's table, a gap fails no rule
    eligible = admissions["patient_id"].isin(usable["patient_id"])
    eligible &= admissions["age"].fillna(unknown_age) > 15 if "age" in admissions else True
    no_codes = "no adult has such a code" if len(corpus.diagnoses) else "the corpus has no codes"
    coded = admissions["admission_id"].isin(septic_admissions(corpus.diagnoses, definition))
    labelled = admissions.reindex(columns=["diagnosis"])["diagnosis"].eq("sepsis")
    everyone = admissions["patient_id"].isin(selection.cohort.stays["patient_id"])
    choices = {
        f"they have an admission with {DEFINITIONS[definition]}": coded,
        f"{no_codes}, and their admitting diagnosis is sepsis": labelled,
        f"{no_codes} and no one is labelled with sepsis, so everyone is taken": everyone,
    }
    basis = next((basis for basis, chosen in choices.items() if (chosen & eligible).any()), None)
    if basis is None:
        raise NoteprobeError(selection.problem)
    septic = choices[basis] & eligible
    patients = admissions.loc[septic, "patient_id"]
    admissions = admissions.assign(sepsis=septic)[admissions["patient_id"].isin(patients)]

    notes = usable[usable["patient_id"].isin(patients)]
    stamp = notes["date"] + pd.Timedelta(hours=23, minutes=59)
    if "discharge_time" in admissions:
        left = notes["admission_id"].map(admissions.set_index("admission_id")["discharge_time"])
        stamp = stamp.mask(pd.to_datetime(left).dt.normalize() == notes["date"], left)
    timed = notes["time" if corpus.notes["time"].notna().any() else "date"].notna()
    notes = notes.assign(timed=timed, time=notes["time"].fillna(stamp))
    notes = corpus.with_text(notes.sort_values(["patient_id", "time", "stored", "note_id"]))
    notes = notes.drop(columns=["error", "date"]).reset_index(drop=True)
    return SepsisCohort(admissions.reset_index(drop=True), notes, basis)
