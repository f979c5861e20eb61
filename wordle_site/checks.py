"""System checks for settings that are well formed, but probably not what the operator meant."""

import difflib
import os
from typing import Any

from django.conf import settings
from django.core import checks
from django.urls import Resolver404, resolve

# The site has pages under these paths, although the paths themselves do not resolve.
_URL_PREFIXES = ("/c", "/clubs", "/daily", "/hosting", "/p", "/race", "/signin", "/static")


@checks.register()
def misspelt_variables(**kwargs: Any) -> list[checks.CheckMessage]:
    return [
        checks.Warning(f"{name} is not a setting.", _suggestion(name), id="hunchword.W001")
        for name in os.environ
        if name.startswith("HUNCHWORD_") and name not in settings.KNOWN_VARIABLES
    ]


def _suggestion(name: str) -> str:
    # The HUNCHWORD_ prefix is removed, or it would make every name look like a close match.
    known = {each.removeprefix("HUNCHWORD_"): each for each in settings.KNOWN_VARIABLES}
    if alike := difflib.get_close_matches(name.removeprefix("HUNCHWORD_"), known, n=1):
        return f"Did you mean {known[alike[0]]}?"
    return f"The settings are {', '.join(sorted(settings.KNOWN_VARIABLES))}."


@checks.register()
def ambiguous_prefix(**kwargs: Any) -> list[checks.CheckMessage]:
    prefix = settings.PUBLIC_PREFIX
    if not prefix or not _is_site_path(prefix):
        return []
    message = f"The path of HUNCHWORD_URL, {prefix}/, is also one of the site's own."
    hint = "Choose another, or make sure that the proxy does not strip it."
    return [checks.Warning(message, hint, id="hunchword.W002")]


def _is_site_path(path: str) -> bool:
    try:
        resolve(f"{path}/")
    except Resolver404:
        return path in _URL_PREFIXES
    return True


@checks.register()
def embedding_without_https(**kwargs: Any) -> list[checks.CheckMessage]:
    if settings.IS_HTTPS or not settings.EMBED_ORIGINS:
        return []
    message = "HUNCHWORD_EMBED_ORIGINS is set, but browsers keep a frame's cookies only over HTTPS."
    hint = "Set HUNCHWORD_URL to the site's https address."
    return [checks.Warning(message, hint, id="hunchword.W003")]
