from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError
from django.db import transaction

from puzzles.editing import EditRefused, series
from puzzles.management.base import WordListCommand
from puzzles.models import Series


class Command(WordListCommand):
    help = "Start a series: a daily with its own answers. It is switched on once it has some."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("code", metavar="CODE", help="for its address, such as birds")
        parser.add_argument("--name", required=True, help="what players see, such as Birds")
        parser.add_argument(
            "--language", metavar="CODE", help="that of its words (default: the front page's)"
        )

    @transaction.atomic
    def handle(self, *args: Any, code: str, name: str, **options: Any) -> None:
        named = self.find_edition(options["language"])
        language = named.language
        if named != language:
            raise CommandError(f"{named} is a series. Name a language, such as {language.code}.")
        try:
            code, name = series.read_code(code), series.read_name(name)
        except EditRefused as refusal:
            raise CommandError(refusal) from None
        Series.objects.create(code=code, name=name, language=language)
        self.stdout.write(
            f"Started {name}, in {language}. It is switched on once it has answers:\n"
            f"  hunchword import_words FILE --list answers --language {code}"
        )
