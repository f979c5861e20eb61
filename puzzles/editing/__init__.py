"""What editors do to the word lists and the calendar, apart from the pages that they do it on."""


class EditRefused(Exception):
    """The message is for the editor, and names the cause. It never names a covered word."""
