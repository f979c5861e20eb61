"""Keeps locale/ in step with the sentences in the source, with no need of gettext's own tools.

python tools/catalogues.py update [NEW_CODE ...]    merge and compile
python tools/catalogues.py check                    fail on anything missing, wrong or stale
"""

import gettext
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.plurals import get_plural

SOURCES = ("game/**/*.py", "puzzles/**/*.py", "wordle_site/**/*.py", "templates/**/*.html")
ENGLISH_ONLY = {"admin", "management", "migrations"}
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": DEFAULT_KEYWORDS["gettext"],
    **{
        f"{name}_lazy": DEFAULT_KEYWORDS[name]
        for name in ("gettext", "ngettext", "pgettext", "npgettext")
    },
}
HEADER = (
    "Hunchword's interface. This translation is model-written, and corrections are welcome.\n"
    "It is under the same licence as Hunchword. After an edit, run `make messages`."
)
# CLDR gives these a third form, for round millions, which nothing here counts in.
TWO_FORMS = {"es": "n != 1", "fr": "n > 1", "it": "n != 1", "pt": "n > 1"}
PLACEHOLDER = re.compile(r"%\(\w+\)[.\d]*[a-z]|\{\w*\}")
# Pages do not escape a translation, so a stray bracket or straight quote would be markup too.
MARKUP = re.compile(r'<[^<>]*>|[<>"]')

Key = tuple[str | None, str, str]


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def path_of(root: Path, code: str) -> Path:
    return root / "locale" / code / "LC_MESSAGES" / "django.po"


def codes_in(root: Path) -> list[str]:
    return sorted(path.parts[-3] for path in root.glob("locale/*/LC_MESSAGES/django.po"))


def sentences_in(root: Path) -> list[polib.POEntry]:
    """An untranslated entry for everything that a player, creator or host may be told."""
    found: dict[Key, polib.POEntry] = {}
    paths = [path.relative_to(root) for pattern in SOURCES for path in root.glob(pattern)]
    for path in sorted(path for path in paths if ENGLISH_ONLY.isdisjoint(path.parts)):
        source = BytesIO((root / path).read_bytes())
        if path.suffix == ".py" and b"gettext" not in source.getvalue():
            continue
        method = "python" if path.suffix == ".py" else "jinja2"
        options = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
        for _, text, comments, context in extract(
            method, source, KEYWORDS, ["Translators"], options
        ):
            singular, plural = (text, "") if isinstance(text, str) else text[:2]
            new = polib.POEntry(msgctxt=context, msgid=singular, msgid_plural=plural)
            entry = found.setdefault(key_of(new), new)
            if (place := (path.as_posix(), "")) not in entry.occurrences:
                entry.occurrences.append(place)
            if (comment := " ".join(comments)) not in entry.comment:
                entry.comment = f"{entry.comment}\n{comment}".strip()
            entry.flags = ["python-format"] if "%(" in singular + plural else []
    return list(found.values())


def read(root: Path, code: str) -> polib.POFile:
    """The locale's catalogue, or an empty one."""
    if (path := path_of(root, code)).exists():
        return polib.pofile(str(path), wrapwidth=100)
    rule = TWO_FORMS.get(code)
    catalogue = polib.POFile(wrapwidth=100)
    catalogue.header = HEADER
    catalogue.metadata = {
        "Project-Id-Version": "Hunchword",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": f"nplurals=2; plural=({rule});" if rule else get_plural(code).plural_forms,
    }
    return catalogue


def numbers_by_form(catalogue: polib.POFile) -> list[list[int]]:
    """For each plural form, the numbers up to 200 that take it."""
    forms, rule = re.findall(r"plurals?=([^;]+)", catalogue.metadata["Plural-Forms"])
    form_of = gettext.c2py(rule)
    return [[n for n in range(200) if form_of(n) == form] for form in range(int(forms))]


def merge(catalogue: polib.POFile, sentences: Iterable[polib.POEntry]) -> None:
    """Leaves the catalogue with exactly these sentences, and what it had for each."""
    had = {key_of(entry): entry for entry in catalogue if not entry.obsolete}
    blanks = dict.fromkeys(range(len(numbers_by_form(catalogue))), "")
    catalogue.clear()
    for sentence in sentences:
        entry = had.get(key_of(sentence)) or polib.POEntry(
            msgctxt=sentence.msgctxt,
            msgid=sentence.msgid,
            msgid_plural=sentence.msgid_plural,
            msgstr_plural=dict(blanks) if sentence.msgid_plural else {},
        )
        entry.comment, entry.occurrences = sentence.comment, sentence.occurrences
        entry.flags = ["fuzzy"] * entry.fuzzy + sentence.flags
        catalogue.append(entry)


def write(root: Path, code: str, catalogue: polib.POFile) -> None:
    path = path_of(root, code)
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(str(path), newline="\n")
    path.with_suffix(".mo").write_bytes(catalogue.to_binary())


def faults_of(entry: polib.POEntry, numbers: list[list[int]]) -> Iterator[str]:
    if entry.fuzzy:
        yield "is fuzzy"
    elif not entry.translated():
        yield "is not translated"
    elif not entry.msgid_plural:
        yield from _faults_of_text(entry.msgstr, [entry.msgid])
    elif sorted(entry.msgstr_plural) != list(range(len(numbers))):
        yield f"needs {len(numbers)} plural forms"
    else:
        english = [entry.msgid, entry.msgid_plural]
        for form, text in entry.msgstr_plural.items():
            yield from _faults_of_text(text, english, implies_count=len(numbers[form]) == 1)


def _has_bare_percent(text: str) -> bool:
    return "%" in PLACEHOLDER.sub("", text).replace("%%", "")


def _faults_of_text(text: str, english: list[str], implies_count: bool = False) -> Iterator[str]:
    used = set(PLACEHOLDER.findall(text))
    given = [set(PLACEHOLDER.findall(each)) for each in english]
    lacking = set.intersection(*given) - used
    # A form for one number alone may say it in a word, as Arabic's dual does.
    if implies_count:
        counts = {name for name in given[-1] if name.startswith("%(count)")} or given[-1]
        lacking -= counts if len(counts - used) == 1 else set()
    for placeholder in sorted(used - set.union(*given)):
        yield f"has the unknown placeholder {placeholder}"
    for placeholder in sorted(lacking):
        yield f"lacks the placeholder {placeholder}"
    # A bare sign in the English shows that the sentence is never formatted.
    if _has_bare_percent(text) and not _has_bare_percent(english[0]):
        yield "has a stray %: write %% for a percent sign"
    if Counter(MARKUP.findall(text)) not in [Counter(MARKUP.findall(each)) for each in english]:
        yield "differs from the English in its tags or straight quotes"


def faults(root: Path) -> Iterator[str]:
    wanted = {key_of(sentence): sentence for sentence in sentences_in(root)}
    for code in codes_in(root):
        catalogue, path = read(root, code), path_of(root, code)
        numbers = numbers_by_form(catalogue)
        present = {key_of(entry) for entry in catalogue}
        for key, sentence in wanted.items():
            if key not in present:
                yield f"{code}: {sentence.msgid!r} is missing"
        for entry in catalogue:
            is_stale = entry.obsolete or key_of(entry) not in wanted
            for fault in ["is stale"] if is_stale else faults_of(entry, numbers):
                yield f"{code}: {entry.msgid!r} {fault}"
        compiled = path.with_suffix(".mo")
        if not compiled.exists() or compiled.read_bytes() != catalogue.to_binary():
            yield f"{code}: django.mo is stale"


def update(root: Path, new_codes: Iterable[str] = ()) -> None:
    sentences = sentences_in(root)
    for code in {*codes_in(root), *new_codes}:
        catalogue = read(root, code)
        merge(catalogue, sentences)
        write(root, code, catalogue)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["update", *new]:
            update(Path(), new)
        case ["check"]:
            if report := "\n".join(faults(Path())):
                sys.exit(f"{report}\nRun `make messages`, and see docs/translating.md.")
        case _:
            sys.exit(__doc__)
