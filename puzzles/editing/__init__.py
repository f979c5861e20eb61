"""The changes that editors make to word lists and the calendar. `puzzles.admin` has the pages."""


class EditRefused(Exception):
    """An edit cannot be made. The message tells the editor why, and never names a hidden answer."""
