from puzzles.models.language import Language
from puzzles.models.meaning import Meaning
from puzzles.models.puzzle import Kind, Puzzle
from puzzles.models.word import DeletedWord, Word, WordList

__all__ = ["DeletedWord", "Kind", "Language", "Meaning", "Puzzle", "Word", "WordList"]
