"""The questions that the two kinds of round answer, each in its own way."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, ClassVar, NamedTuple

from django.db.models import QuerySet

from game.models import Club, ClubWord, Member, Play
from game.web.wording import Text
from puzzles.models import Puzzle


class Column(NamedTuple):
    """One word of a round. `puzzle` is None for a daily that has not been drawn or released."""

    number: int
    label: str
    title: str
    puzzle: Puzzle | None
    is_open: bool
    day: date | None
    # It was played live, and is over for everyone.
    is_closed: bool = False


class Round(ABC):
    """What a club plays together: one of its own lists, or one week of dailies."""

    # Names a round in a query string.
    parameter: ClassVar[str]
    # Of the chooser, and of this round's tab in the standings.
    label: ClassVar[Text]
    tab: ClassVar[Text]

    @property
    @abstractmethod
    def key(self) -> str: ...

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def numbers(self) -> list[int]: ...

    @abstractmethod
    def columns(self, numbers: list[int]) -> list[Column]: ...

    @abstractmethod
    def plays(self) -> QuerySet[Play]: ...

    @abstractmethod
    def totals(self) -> Mapping[int, Sequence[Any]]:
        """Points, words solved and perhaps the time taken, by player."""

    @abstractmethod
    def current_number(self, player_id: int) -> int:
        """The word that a page starts at."""

    @abstractmethod
    def path_to(self, column: Column) -> str: ...

    @abstractmethod
    def csv_name(self, column: Column) -> int | str: ...

    @property
    def is_live(self) -> bool:
        """Its host opens each word, and equal points are split by time."""
        return False

    @property
    def is_drawn(self) -> bool:
        """Its words are the club's own, but no host can read them, so hosts are ranked."""
        return False

    def next_word(self, member: Member) -> ClubWord | None:
        """In this round or, once that is played, in another."""
        return None


@dataclass
class Programme(ABC):
    """All of a club's rounds, and what follows for the club from their kind."""

    club: Club
    round_type: ClassVar[type[Round]]
    # The host writes the words: they add lists, know every answer, and are not ranked.
    host_sets_words: ClassVar[bool]
    # A member's plays belong to a player made for them, whom a code opens on any device.
    gives_codes: ClassVar[bool]

    # For its host, for a newcomer, and for a newcomer who chose a member's nickname.
    summary: ClassVar[Text]
    what_the_host_sees: ClassVar[Text]
    nickname_taken: ClassVar[Text]

    @abstractmethod
    def rounds(self, *, unopened_too: bool = False) -> list[Round]:
        """Newest first, with any that have not opened yet, if wanted, at the end."""

    @abstractmethod
    def plays(self) -> QuerySet[Play]:
        """Every play that the club scores."""

    def shown_plays(self) -> QuerySet[Play]:
        """Those, and any that are under way."""
        return self.plays()

    @abstractmethod
    def activity(self) -> QuerySet[Play]:
        """The plays that keep the club from expiring."""

    @abstractmethod
    def landing_path(self, member: Member) -> str:
        """Where a member's next board is, or else the club's page."""

    @abstractmethod
    def known_to(self, member: Member | None, puzzles: Collection[str]) -> set[str]:
        """Those of these puzzles whose letters a member may see. `None` is the host."""

    @abstractmethod
    def place_of(self, puzzle: Puzzle) -> tuple[str, str]:
        """What a heading calls one of its puzzles, and the query string of its round."""

    def shortage(self) -> str:
        """A warning for the host that the words are running out, or nothing."""
        return ""

    def pick(self, rounds: list[Round], query: Mapping[str, str]) -> Round | None:
        """The round that a query string names, or else the newest."""
        key = query.get(self.round_type.parameter)
        return next((each for each in rounds if each.key == key), rounds[0] if rounds else None)


def finished_by(player_id: int | None, puzzles: Collection[str]) -> set[str]:
    finished = Play.objects.finished().filter(player=player_id, puzzle__in=puzzles)
    return set(finished.values_list("puzzle", flat=True))
