from puzzles.models.change import ChangePart, ChangeSource, ReplacedDaily, WordChange
from puzzles.models.edition import (
    Edition,
    HasEdition,
    Language,
    Series,
    all_editions,
    enabled_editions,
    find_edition,
)
from puzzles.models.options import SiteOptions
from puzzles.models.puzzle import Daily, Kind, Puzzle, RedrawnDay
from puzzles.models.puzzle_set import PuzzleSet
from puzzles.models.word import (
    AllowedGuess,
    Answer,
    BlockedWord,
    DeletedWord,
    Dictionary,
    Meaning,
    MissedWord,
    Word,
    WordList,
)

__all__ = [
    "AllowedGuess",
    "Answer",
    "BlockedWord",
    "ChangePart",
    "ChangeSource",
    "Daily",
    "DeletedWord",
    "Dictionary",
    "Edition",
    "HasEdition",
    "Kind",
    "Language",
    "Meaning",
    "MissedWord",
    "Puzzle",
    "PuzzleSet",
    "RedrawnDay",
    "ReplacedDaily",
    "Series",
    "SiteOptions",
    "Word",
    "WordChange",
    "WordList",
    "all_editions",
    "enabled_editions",
    "find_edition",
]
