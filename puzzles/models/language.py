import re
from functools import lru_cache
from typing import Any, Self
from urllib.parse import quote

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from puzzles import scripts
from puzzles.alphabet import MAX_LENGTH, MIN_LENGTH, Alphabet
from puzzles.schedule.timetable import Timetable

# Teachers write Arabic and Hebrew with their vowels, but a dictionary's headwords have none.
_VOWEL_POINTS = re.compile("[\u064b-\u0652\u05b0-\u05bd\u05c1\u05c2]")


@lru_cache(maxsize=128)
def _alphabet(letters: str, folds: str) -> Alphabet:
    """Kept, since an alphabet prepares its tables when it is first used."""
    lines = [line.partition("=") for line in folds.splitlines()]
    return Alphabet(letters, tuple((written, played) for written, _, played in lines))


class LanguageQuerySet(models.QuerySet["Language"]):
    def enabled(self) -> Self:
        """The languages and series whose dailies players can choose, the default first."""
        return self.filter(is_enabled=True)

    def without_series(self) -> Self:
        return self.filter(borrows=None)


class Language(models.Model):
    """A daily and its word lists. One that `borrows` another is a series.

    A series has only answers and further guesses of its own. For all else, ask its `base`.
    """

    code = models.CharField(max_length=12, unique=True, help_text="Such as es or pt-br.")
    name = models.CharField(max_length=40, help_text="In the language itself, such as Español.")
    letters = models.CharField("alphabet", max_length=60)
    keyboard = models.TextField("keyboard rows", max_length=200, help_text="One row a line.")
    folds = models.TextField(
        max_length=400,
        blank=True,
        db_default="",
        default="",
        help_text="What is played as something else, one a line, such as ё=е or ä=ae.",
    )
    direction = models.CharField(
        max_length=3,
        blank=True,
        db_default="ltr",
        default="",
        choices={"ltr": "Left to right", "rtl": "Right to left"},
        help_text="Left empty, it follows the alphabet.",
    )
    code_page = models.CharField(
        max_length=6,
        blank=True,
        db_default="cp1252",
        default="",
        choices=scripts.CODE_PAGES,
        help_text="For word files that are not Unicode. Left empty, it follows the alphabet.",
    )
    daily_length = models.PositiveSmallIntegerField(
        default=5, validators=[MinValueValidator(MIN_LENGTH), MaxValueValidator(MAX_LENGTH)]
    )
    dictionary_url = models.CharField(
        "dictionary link",
        max_length=200,
        blank=True,
        default="https://en.wiktionary.org/wiki/{word}",
        help_text="{word} stands for the answer.",
    )
    is_enabled = models.BooleanField("switched on", default=False)
    is_default = models.BooleanField("default", default=False)
    withholds_words = models.BooleanField(
        "keep past words out of the feed",
        default=False,
        db_default=False,
        help_text="Otherwise its feed and today.json give each word once it can no longer count.",
    )
    first_day = models.DateField(null=True, editable=False)
    shipped_version = models.CharField(max_length=64, blank=True, editable=False)

    # By code, so that a page can name a series' language without a query.
    borrows = models.ForeignKey(
        "self",
        models.PROTECT,
        to_field="code",
        null=True,
        blank=True,
        related_name="borrowers",
        verbose_name="language",
    )
    is_in_order = models.BooleanField("in the list’s order", default=False, db_default=False)
    # What a `Timetable` is made from.
    days_off = models.JSONField(default=dict, db_default={}, editable=False)

    objects = LanguageQuerySet.as_manager()

    class Meta:
        ordering = ["-is_default", "name"]
        constraints = [
            models.UniqueConstraint(
                fields=["is_default"],
                condition=models.Q(is_default=True),
                name="one_default_language",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.is_enabled and self.first_day is None:
            self.first_day = timezone.localdate()
        if not self.is_series:
            self.direction = self.direction or scripts.direction_of(self.letters)
            self.code_page = self.code_page or scripts.code_page_for(self.letters)
        super().save(*args, **kwargs)

    @property
    def is_series(self) -> bool:
        return self.borrows_id is not None

    @property
    def base(self) -> "Language":
        """The language that its words are in: itself, unless it is a series."""
        return (self.is_series and self.borrows) or self

    @property
    def tag(self) -> str:
        """The code of its `base`, for `lang` and for finding what is shipped."""
        return str(self.borrows_id or self.code)

    @property
    def timetable(self) -> Timetable:
        return Timetable(self.days_off)

    @property
    def alphabet(self) -> Alphabet:
        return _alphabet(self.base.letters, self.base.folds)

    @property
    def keyboard_rows(self) -> list[str]:
        return self.base.keyboard.split()

    def dictionary_link(self, word: str) -> str:
        return self.base.dictionary_url.replace("{word}", quote(_VOWEL_POINTS.sub("", word)))
