"""The definitions that come with a shipped language.

They are read from the release and never stored. So start-up has nothing to load, and an
upgrade corrects them without touching what editors wrote.
"""

from functools import cache
from pathlib import Path

from puzzles.shipped.manifest import nearest_manifest


def definition_of(code: str, word: str) -> str:
    return _of_length(code, len(word)).get(word, "")


def read_definitions(path: Path) -> list[tuple[str, str]]:
    lines = (line.partition(": ") for line in path.read_text(encoding="utf-8").splitlines())
    return [(word, definition) for word, _, definition in lines]


@cache
def _of_length(code: str, length: int) -> dict[str, str]:
    """Read the definitions for one word length, so that a worker holds only those in play."""
    manifest = nearest_manifest(code)
    if not (manifest and manifest.definitions):
        return {}
    path = manifest.folder / manifest.definitions / f"{length}.txt"
    return dict(read_definitions(path)) if path.is_file() else {}
