from datetime import date

from django.urls import register_converter
from django.urls.converters import StringConverter

from puzzles.ids import ID_LENGTH, SYMBOLS


class IdConverter(StringConverter):
    regex = f"[{SYMBOLS}]{{{ID_LENGTH}}}"


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)


def register() -> None:
    register_converter(IdConverter, "id")
    register_converter(DateConverter, "date")
