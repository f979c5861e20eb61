"""Fail if a catalogue in locale/ is incomplete, wrong or out of date.

`make lint` runs this after `pybabel extract` has written the source's messages to messages.pot.
"""

import gettext
import re
import sys
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

PLACEHOLDER = re.compile(r"%\(\w+\)[.\d]*[a-z]|\{\w*\}")
# Pages do not escape a translation, so a stray bracket or straight quote would be markup too.
MARKUP = re.compile(r'<[^<>]*>|[<>"]')


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def as_forms(text: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)


def messages_by_key(catalogue: Catalog) -> dict[tuple[str | None, tuple[str, ...]], Message]:
    # The message with an empty id is the catalogue's header.
    return {(message.context, as_forms(message.id)): message for message in catalogue if message.id}


def has_bare_percent(text: str) -> bool:
    return "%" in PLACEHOLDER.sub("", text).replace("%%", "")


def text_faults(text: str, english: tuple[str, ...], may_omit_count: bool) -> Iterator[str]:
    used = set(PLACEHOLDER.findall(text))
    given = [set(PLACEHOLDER.findall(form)) for form in english]
    lacking = set.intersection(*given) - used
    if may_omit_count:
        counts = {name for name in given[-1] if name.startswith("%(count)")} or given[-1]
        if len(counts - used) == 1:
            lacking -= counts
    for placeholder in sorted(used - set.union(*given)):
        yield f"has the unknown placeholder {placeholder}"
    for placeholder in sorted(lacking):
        yield f"lacks the placeholder {placeholder}"
    # A bare percent sign in the English shows that the message is never formatted.
    if has_bare_percent(text) and not has_bare_percent(english[0]):
        yield "has a stray %: write %% for a percent sign"
    if Counter(MARKUP.findall(text)) not in [Counter(MARKUP.findall(form)) for form in english]:
        yield "differs from the English in its tags or straight quotes"


def message_faults(message: Message, catalogue: Catalog) -> Iterator[str]:
    english, translations = as_forms(message.id), as_forms(message.string)
    if message.fuzzy:
        yield "is fuzzy"
    elif not any(translations):
        yield "is not translated"
    elif not message.pluralizable:
        yield from text_faults(translations[0], english, may_omit_count=False)
    elif len(translations) != catalogue.num_plurals or not all(translations):
        yield f"needs {catalogue.num_plurals} plural forms"
    else:
        numbers_per_form = Counter(map(gettext.c2py(catalogue.plural_expr), range(200)))
        for form, text in enumerate(translations):
            # A plural form that covers only one number may spell it out, as Arabic's dual does.
            yield from text_faults(text, english, may_omit_count=numbers_per_form[form] == 1)


def catalogue_faults(path: Path, template: Catalog) -> Iterator[str]:
    catalogue = read_catalogue(path)
    wanted, present = messages_by_key(template), messages_by_key(catalogue)
    for context, english in wanted:
        if (context, english) not in present:
            yield f"{english[0]!r} is missing"
    for key, message in present.items():
        for fault in message_faults(message, catalogue) if key in wanted else ["is stale"]:
            yield f"{as_forms(message.id)[0]!r} {fault}"
    for message in catalogue.obsolete.values():
        yield f"{as_forms(message.id)[0]!r} is stale"

    compiled, mo_path = BytesIO(), path.with_suffix(".mo")
    write_mo(compiled, catalogue)
    if not mo_path.exists() or mo_path.read_bytes() != compiled.getvalue():
        yield "django.mo is stale"


def faults(root: Path) -> Iterator[str]:
    template = read_catalogue(root / "messages.pot")
    for path in sorted(root.glob("locale/*/LC_MESSAGES/django.po")):
        code = path.parts[-3]
        for fault in catalogue_faults(path, template):
            yield f"{code}: {fault}"


if __name__ == "__main__":
    if report := "\n".join(faults(Path())):
        sys.exit(f"{report}\nRun `make messages`, and see docs/translating.md.")
