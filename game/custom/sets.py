"""Several words behind one link, as their creator arranges them.

The link is the first puzzle's ID for good. If that word is removed its row stays, blank and with no
position, to hold the link, the expiry, the reports and the solvers' nicknames. Every change to a
set locks that row before the others.
"""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from game.common.forms import DOUBLE_SUBMIT
from game.common.refusals import Conflict, Refused
from game.common.staleness import stamp
from game.custom import owning
from game.play import transactions
from game.play.erasing import erase_puzzles
from puzzles import expiry
from puzzles.models import Language, Puzzle

MAX_WORDS = 20


def words_of(puzzle: Puzzle) -> list[Puzzle]:
    """In order. A puzzle that is in no set is its own only word."""
    if not puzzle.set_link_id:
        return [puzzle]
    words = Puzzle.objects.filter(set_link=puzzle.set_link_id, set_position__isnull=False)
    return list(words.select_related("language").order_by("set_position"))


def lock_words(puzzle: Puzzle) -> list[Puzzle]:
    """The words of its set, as they now stand."""
    link = transactions.lock_puzzle(Puzzle(pk=puzzle.link_id))
    transactions.lock_all(owning.with_their_words([link.pk]))
    return words_of(link)


def stamp_of(words: Sequence[Puzzle]) -> str:
    return stamp(*(word.pk for word in words))


@transactions.atomic()
def add_word(player_id: int, link: Puzzle, language: Language, form: dict[str, Any]) -> Puzzle:
    transactions.lock_players(player_id)
    words, content = lock_words(link), owning.content_of(language, form)
    twins = owning.with_their_words([link.pk]).filter(
        ownership__form_id=form["form_id"],
        created_at__gte=timezone.now() - DOUBLE_SUBMIT,
        **content,
    )
    if twin := twins.exclude(pk=link.pk).first():
        return twin
    if len(words) >= MAX_WORDS:
        raise Refused(_("A set holds at most %(most)d words.") % {"most": MAX_WORDS})
    word = owning.store(player_id, form["form_id"], expires_at=words[0].expires_at, **content)
    _arrange(link.pk, [*words, word])
    return word


def move_word(words: list[Puzzle], word: Puzzle, position: int) -> None:
    """`words` are locked. Those that it passes move too, so they must not be begun either."""
    start, end = sorted([_index(words, word), position - 1])
    _refuse_if_begun(words[start : end + 1], word)
    others = [other for other in words if other != word]
    _arrange(word.link_id, [*others[: position - 1], word, *others[position - 1 :]])


def remove_word(words: list[Puzzle], word: Puzzle) -> None:
    """`words` are locked."""
    refuse_to_remove(words, word)
    row = Puzzle.objects.filter(pk=word.pk)
    row.update(set_position=None)
    if word.pk == word.link_id:
        row.update(**expiry.BLANK)
        transactions.afterwards(expiry.scrub_files)
    else:
        erase_puzzles(row, removed=True)
    _arrange(word.link_id, [other for other in words if other != word])


def refuse_to_remove(words: list[Puzzle], word: Puzzle) -> None:
    _refuse_if_begun([words[_index(words, word)]], word)
    if len(words) == 1:
        message = _("This is the only word, so it cannot be removed. Delete the puzzle instead.")
        raise Conflict(message, owning.way_to_page(word))


def _index(words: list[Puzzle], word: Puzzle) -> int:
    if word not in words:
        raise owning.WordGone(owning.way_to_page(word))
    return words.index(word)


def _refuse_if_begun(affected: list[Puzzle], word: Puzzle) -> None:
    if any(each.is_begun for each in affected):
        message = _("A word that someone has begun keeps its place, so nothing was changed.")
        raise Conflict(message, owning.way_to_page(word))


def _arrange(link_id: str, words: list[Puzzle]) -> None:
    """With only its first puzzle left, a set is a single puzzle again."""
    is_single = [word.pk for word in words] == [link_id]
    for position, word in enumerate(words, start=1):
        word.set_link_id, word.set_position = (None, None) if is_single else (link_id, position)
    Puzzle.objects.bulk_update(words, ["set_link", "set_position"])
