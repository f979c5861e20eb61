from puzzles.admin import changes, languages, missed, words

__all__ = ["changes", "languages", "missed", "words"]
