"""Path converters for the random IDs and the dates in URLs."""

from datetime import date

from django.urls import register_converter

from puzzles.ids import ID_LENGTH, SYMBOLS


class IdConverter:
    regex = f"[{SYMBOLS}]{{{ID_LENGTH}}}"

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)


def register() -> None:
    register_converter(IdConverter, "id")
    register_converter(DateConverter, "date")
