"""Puzzles that players make for each other."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.common.forms import DOUBLE_SUBMIT
from game.common.refusals import Gone, UnknownLink, WayOn
from game.models import Outcome, Ownership, Play
from game.play import transactions
from game.play.erasing import erase_puzzles
from puzzles.db.batches import batches
from puzzles.models import Kind, Language, Puzzle

LONGEST_LIFE = timedelta(days=365)
CONTENT = ("any_letters", "hint", "message", "creator_name", "max_guesses")
IS_LINK = Q(set_link=None) | Q(set_link=F("pk"))


class WordGone(Gone):
    removed_title = gettext_lazy("This word was removed")

    def __init__(self, way_on: WayOn) -> None:
        message = _("Its creator took it out of its set before anyone had guessed at it.")
        super().__init__(removed=True, message=message, way_on=way_on)


def create_puzzle(player_id: int, language: Language, form: dict[str, Any]) -> Puzzle:
    content = content_of(language, form)
    now, life = timezone.now(), timedelta(days=form["days"])
    with transactions.atomic():
        transactions.lock_players(player_id)
        twins = owned_by(player_id).filter(
            ownership__form_id=form["form_id"],
            expires_at__range=(now + life - DOUBLE_SUBMIT, now + life + DOUBLE_SUBMIT),
            **content,
        )
        return twins.first() or store(player_id, form["form_id"], expires_at=now + life, **content)


def content_of(language: Language, form: dict[str, Any]) -> dict[str, Any]:
    answer = {"answer": form["answer"].letters, "spelling": form["answer"].spelling}
    return {"language": language, **answer, **{name: form[name] for name in CONTENT}}


def store(player_id: int, form_id: str, **fields: Any) -> Puzzle:
    puzzle = Puzzle.objects.create(kind=Kind.CUSTOM, **fields)
    Ownership.objects.create(puzzle=puzzle, player_id=player_id, form_id=form_id)
    return puzzle


def owned_by(player_id: int) -> QuerySet[Puzzle]:
    """One for each link, so a set is there once."""
    return Puzzle.objects.kept().filter(IS_LINK, ownership__player=player_id)


def with_their_words(links: Collection[str]) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(Q(pk__in=links) | Q(set_link__in=links), erased_at=None)


def owned_puzzle(player_id: int, puzzle_id: str) -> Puzzle:
    """For any word of a set, the puzzle that holds its link."""
    puzzle = _owned(player_id, puzzle_id)
    return puzzle if puzzle.link_id == puzzle.pk else _owned(player_id, puzzle.link_id)


def owned_word(player_id: int, puzzle_id: str) -> Puzzle:
    if (word := _owned(player_id, puzzle_id)).is_out_of_set:
        raise WordGone(way_to_page(word))
    return word


def _owned(player_id: int, puzzle_id: str) -> Puzzle:
    found = Puzzle.objects.filter(pk=puzzle_id, kind=Kind.CUSTOM)
    owned = found.kept().filter(ownership__player=player_id)
    if puzzle := owned.select_related("language").first():
        return puzzle
    if erased := found.exclude(pk__in=found.kept()).first():
        if erased.is_out_of_set and owned_by(player_id).filter(pk=erased.link_id).exists():
            raise WordGone(way_to_page(erased))
        message = (
            _("It was deleted, by its creator or the site’s admin, with its results.")
            if erased.is_removed
            else _("It expired over 30 days ago, so it was erased with its results.")
        )
        way_on = WayOn(_("Create a puzzle"), reverse("create"))
        raise Gone(removed=erased.is_removed, message=message, way_on=way_on)
    raise UnknownLink


def way_to_page(puzzle: Puzzle) -> WayOn:
    return WayOn(_("Open its page"), reverse("manage", args=[puzzle.link_id]))


def with_counts(player_id: int) -> QuerySet[Puzzle]:
    """Each has `started` and `solved`. A set has `words` and `started_set` too."""
    solvers = Q(plays__guess_count__gt=0) & ~Q(plays__player=player_id)
    words = Puzzle.objects.filter(set_link=OuterRef("pk")).exclude(set_position=None)
    plays = Play.objects.begun().filter(puzzle__set_link=OuterRef("pk")).exclude(player=player_id)
    people = plays.values("puzzle__set_link").annotate(n=Count("player", distinct=True))
    return owned_by(player_id).annotate(
        started=Count("plays", filter=solvers),
        solved=Count("plays", filter=solvers & Q(plays__outcome=Outcome.WON)),
        words=Subquery(words.order_by("-set_position").values("set_position")[:1]),
        started_set=Subquery(people.values("n")),
    )


def edit_texts(puzzle: Puzzle, **texts: str) -> None:
    Puzzle.objects.filter(pk=puzzle.pk).update(**texts)


def extend(puzzle: Puzzle, days: int) -> bool:
    """Whether it got all of those days."""
    now = timezone.now()
    wanted = max(puzzle.expires_at or now, now) + timedelta(days=days)
    with_their_words([puzzle.pk]).update(expires_at=min(wanted, now + LONGEST_LIFE))
    return wanted <= now + LONGEST_LIFE


@transactions.atomic()
def erase(puzzles: QuerySet[Puzzle], *, removed: bool) -> int:
    """Each with its whole set, which counts as one."""
    links = [link.pk for link in transactions.lock_all(puzzles.filter(IS_LINK, erased_at=None))]
    for batch in batches(links):
        erase_puzzles(with_their_words(batch), removed=removed)
    return len(links)
