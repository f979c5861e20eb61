"""Read and write word lists. docs/word-files.md describes the accepted forms."""

from .reader import read_words
from .results import Doubt, Entry, Reading, UnreadableList
from .writer import (
    WORKBOOK_TYPE,
    spreadsheet_safe,
    write_words,
    write_words_workbook,
    write_workbook,
)

__all__ = [
    "WORKBOOK_TYPE",
    "Doubt",
    "Entry",
    "Reading",
    "UnreadableList",
    "read_words",
    "spreadsheet_safe",
    "write_words",
    "write_words_workbook",
    "write_workbook",
]
