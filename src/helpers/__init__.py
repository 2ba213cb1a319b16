"""The package under the book *What Clinical Notes Know*."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from helpers.errors import NoteprobeError as NoteprobeError
    from helpers.represent.all_words import AllWords as AllWords
    from helpers.sepsis.alignment import align_notes as align_notes
    from helpers.sepsis.alignment import align_patients as align_patients
    from helpers.sepsis.alignment import internal_timeline as internal_timeline
    from helpers.sepsis.embedding.clusters import FingerprintKMeans as FingerprintKMeans
    from helpers.sepsis.embedding.fingerprints import hamming as hamming
    from helpers.sepsis.embedding.fingerprints import simhash as simhash
    from helpers.sepsis.embedding.fingerprints import simhash_sections as simhash_sections
    from helpers.sepsis.embedding.repetition import discover_templates as discover_templates
    from helpers.sepsis.embedding.repetition import find_copied as find_copied
    from helpers.sepsis.embedding.repetition import find_template as find_template
    from helpers.sepsis.embedding.repetition import list_headers as list_headers
    from helpers.sepsis.patterns import prefixspan as prefixspan
    from helpers.sepsis.reading import assertion as assertion
    from helpers.sepsis.reading import assertion_batch as assertion_batch
    from helpers.sepsis.reading import decompose as decompose
    from helpers.sepsis.reading import decompose_batch as decompose_batch
    from helpers.sepsis.reading import find_entities as find_entities
    from helpers.sepsis.reading import find_entities_batch as find_entities_batch
    from helpers.sepsis.reading import find_times as find_times
    from helpers.sepsis.reading import find_times_batch as find_times_batch
    from helpers.sepsis.reading import find_triggers as find_triggers
    from helpers.sepsis.reading import to_timeml as to_timeml
    from helpers.sepsis.reconstruction.timelines import reconstruct as reconstruct
    from helpers.sepsis.rules import Rules as Rules
    from helpers.settings import Settings as Settings
    from helpers.study import Study as Study
    from helpers.text.tokens import find_tokens as find_tokens
    from helpers.text.tokens import tokenize as tokenize
    from helpers.text.top_words import TopWords as TopWords

# Imported on first use, so that the command line and each kernel start quickly.
_HOMES = {
    "AllWords": "represent.all_words",
    "NoteprobeError": "errors",
    "Rules": "sepsis.rules",
    "Settings": "settings",
    "Study": "study",
    "TopWords": "text.top_words",
    "assertion": "sepsis.reading",
    "assertion_batch": "sepsis.reading",
    "decompose": "sepsis.reading",
    "decompose_batch": "sepsis.reading",
    "find_entities": "sepsis.reading",
    "find_entities_batch": "sepsis.reading",
    "find_times": "sepsis.reading",
    "find_times_batch": "sepsis.reading",
    "find_triggers": "sepsis.reading",
    "to_timeml": "sepsis.reading",
    "simhash": "sepsis.embedding.fingerprints",
    "simhash_sections": "sepsis.embedding.fingerprints",
    "hamming": "sepsis.embedding.fingerprints",
    "FingerprintKMeans": "sepsis.embedding.clusters",
    "find_template": "sepsis.embedding.repetition",
    "find_copied": "sepsis.embedding.repetition",
    "list_headers": "sepsis.embedding.repetition",
    "align_notes": "sepsis.alignment",
    "align_patients": "sepsis.alignment",
    "internal_timeline": "sepsis.alignment",
    "discover_templates": "sepsis.embedding.repetition",
    "prefixspan": "sepsis.patterns",
    "reconstruct": "sepsis.reconstruction.timelines",
    "find_tokens": "text.tokens",
    "tokenize": "text.tokens",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'helpers' has no attribute {name!r}")
    return getattr(import_module(f"helpers.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
