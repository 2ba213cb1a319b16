"""The reader's own notes: one table with label columns, or a table of notes and one of stays."""

from helpers.corpus.table.files import find_files
from helpers.corpus.table.reader import read

__all__ = ["find_files", "read"]
