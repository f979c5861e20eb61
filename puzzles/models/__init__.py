from puzzles.models.change import ChangePart, ChangeSource, ReplacedDaily, WordChange
from puzzles.models.entries import AllowedGuess, Answer, BlockedWord, Daily, Series
from puzzles.models.language import Language
from puzzles.models.options import SiteOptions
from puzzles.models.puzzle import Kind, Puzzle
from puzzles.models.puzzle_set import PuzzleSet
from puzzles.models.redrawn import RedrawnDay
from puzzles.models.word import DeletedWord, Dictionary, Meaning, MissedWord, Word, WordList

__all__ = [
    "AllowedGuess",
    "Answer",
    "BlockedWord",
    "ChangePart",
    "ChangeSource",
    "Daily",
    "DeletedWord",
    "Dictionary",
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
]
