"""What a change would do: a count of the words with each outcome, and some examples."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

SHOWN = 100
HEADINGS = {
    "new": "New",
    "moved": "Moved",
    "redefined": "New definition",
    "respelled": "New spelling",
    "reordered": "New place",
    "unchanged": "Unchanged",
    "refused": "Refused",
    "left_out": "Left out",
    "deleted": "To delete",
}
UNWRITTEN = ("unchanged", "refused", "left_out")


class Example(NamedTuple):
    line: int | None
    text: str
    detail: str


class Group(NamedTuple):
    name: str
    heading: str
    total: int
    examples: list[Example]

    @property
    def others(self) -> int:
        return self.total - len(self.examples)


@dataclass
class Summary:
    """The outcome of a change, which is stored as JSON in `WordChange.summary`."""

    counts: dict[str, int] = field(default_factory=dict)
    examples: dict[str, list[Example]] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    # These are the file-reading options that the editor chose in place of the detected ones.
    overrides: dict[str, int | str] = field(default_factory=dict)
    # This is the page of rows that an import's preview shows until the import begins.
    table: dict[str, Any] = field(default_factory=dict)
    # This message says why the import cannot be applied. It is empty if the import can be.
    error: str = ""
    # For a list with dates, this maps each future ISO date to its word.
    days: dict[str, str] = field(default_factory=dict)
    shown: int = SHOWN

    @classmethod
    def load(cls, stored: dict[str, Any]) -> Self:
        return cls(**{each.name: stored[each.name] for each in fields(cls) if each.name in stored})

    def add(self, name: str, line: int | None, text: str, detail: str = "") -> None:
        self.counts[name] = self.counts.get(name, 0) + 1
        if self.counts[name] <= self.shown:
            self.examples.setdefault(name, []).append(Example(line, text, detail))

    @property
    def groups(self) -> list[Group]:
        return [
            Group(name, heading, self.counts[name], self._examples(name))
            for name, heading in HEADINGS.items()
            if name in self.counts
        ]

    @property
    def to_write(self) -> int:
        return sum(n for name, n in self.counts.items() if name not in UNWRITTEN)

    def _examples(self, name: str) -> list[Example]:
        examples = (Example(*example) for example in self.examples.get(name, []))
        return sorted(examples, key=lambda example: example.line or 0)
