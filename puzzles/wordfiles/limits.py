"""How much work one list may cause. Every bound follows from the caller's two limits."""

from dataclasses import dataclass

from .results import UnreadableList

MAX_BYTES = 10 * 1024 * 1024
MAX_WORDS = 500_000
MAX_NOTE_LENGTH = 300

# The layout of a list is judged from this many rows at its top.
SAMPLE_ROWS = 1000


@dataclass(frozen=True)
class Limits:
    words: int
    size: int

    @property
    def items(self) -> int:
        """Words, repeats, refusals and skipped rows together: a full list may have faults."""
        return self.words + 1000

    @property
    def lines(self) -> int:
        return 3 * self.words + 10_000

    @property
    def unpacked_bytes(self) -> int:
        return min(16 * self.size, 4_000_000 + 320 * self.words)

    @property
    def cells(self) -> int:
        """Cells in any list, and XML elements in a workbook."""
        return 200_000 + 12 * self.words

    @property
    def workbook_characters(self) -> int:
        return min(2 * self.size, 1_000_000 + 1000 * self.words)

    def too_big(self) -> UnreadableList:
        return UnreadableList(
            f"This list is larger than {_in_units(self.size)}. Split it into smaller lists."
        )

    def too_many(self, things: str) -> UnreadableList:
        return UnreadableList(
            f"This list has too many {things}: the limit is {self.words:,} words. "
            "Split it into smaller lists."
        )


def _in_units(size: int) -> str:
    for unit, scale in (("MB", 1024**2), ("MB", 1000**2), ("KB", 1024), ("KB", 1000)):
        if size >= scale and size % scale == 0:
            return f"{size // scale} {unit}"
    return f"{size:,} bytes"
