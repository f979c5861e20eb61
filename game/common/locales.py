"""Which locale the interface speaks. That is independent of the language of a puzzle's words."""

from functools import cache as once
from operator import itemgetter
from pathlib import Path

from django import db
from django.conf import settings
from django.core.cache import cache
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import translation
from django.utils.text import capfirst
from django.utils.translation.trans_real import parse_accept_lang_header

from puzzles.models import Language

# The variants whose dates, numbers and stock messages Django is to use.
VARIANTS = {"en": settings.LANGUAGE_CODE, "pt": "pt-br"}
SITE_DEFAULT_SECONDS = 5
_DAILY_TAGS_KEY = "daily-tags"


@once
def offered() -> dict[str, str]:
    """English and every locale that has a catalogue: Django's name for each, by its code."""
    codes = {
        translation.to_language(path.parts[-3])
        for folder in settings.LOCALE_PATHS
        for path in Path(folder).glob("*/LC_MESSAGES/django.mo")
    }
    return {code: VARIANTS.get(code, code) for code in sorted({"en", *codes})}


def choices() -> list[tuple[str, str]]:
    """Each code, with the locale's name for itself."""
    return sorted(((code, _own_name(code)) for code in offered()), key=itemgetter(1))


def _own_name(code: str) -> str:
    try:
        return str(capfirst(translation.get_language_info(tag_of(offered()[code]))["name_local"]))
    except KeyError:  # A catalogue may be for a locale that Django has not heard of.
        return code


def choose(request: HttpRequest, setting: str) -> str:
    """The player's setting, else the browser's wish, else that of the site's default language."""
    if setting:
        return offered()[setting]
    for tag in accepted_tags(request):
        if locale := _nearest(tag):
            return locale
    return for_language(next(iter(daily_tags()), ""))


def accepted_tags(request: HttpRequest) -> list[str]:
    """List the languages that the browser asks for, best first and in lower case."""
    header = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
    return [tag for tag, weight in parse_accept_lang_header(header) if weight]


def for_language(code: str) -> str:
    """For what every reader gets alike: the locale of these words, if there is one."""
    return _nearest(code) or settings.LANGUAGE_CODE


def tag_of(locale: str) -> str:
    """For `lang`. The untranslated text is British only in its dates and spelling."""
    return "en" if locale == settings.LANGUAGE_CODE else locale


def name_if_foreign(language: Language) -> str:
    """Name the language of a board's word, in the page's language, if the two differ."""
    if without_region(language.tag) == without_region(translation.get_language()):
        return ""
    try:
        return str(translation.get_language_info(language.tag.lower())["name_translated"])
    except KeyError:  # An admin may add a language that Django has not heard of.
        return language.base.name


def without_region(tag: str) -> str:
    return tag.lower().partition("-")[0]


def _nearest(code: str) -> str | None:
    return offered().get(code) or offered().get(without_region(code))


def daily_tags() -> list[str]:
    """List the tag of each daily that is on, the default first.

    The list is cached for a few seconds, so that a board costs no query more.
    """
    tags = cache.get(_DAILY_TAGS_KEY)
    if tags is None:
        try:
            tags = [daily.tag for daily in Language.objects.enabled()]
        except db.Error:  # The page that reports this must still be shown.
            tags = []
        cache.set(_DAILY_TAGS_KEY, tags, SITE_DEFAULT_SECONDS)
    return tags


@receiver(post_save, sender=Language)
def _forget_daily_tags(**_signal: object) -> None:
    cache.delete(_DAILY_TAGS_KEY)
