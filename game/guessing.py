"""The one place that accepts a guess."""

from datetime import datetime, timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from game.access import Game
from game.clubs import scores
from game.models import Member, Outcome, Play
from game.refusals import Conflict, Refused
from game.rules import Clues, hard_mode_objection
from puzzles import missed, words
from puzzles.alphabet import NotALetter
from puzzles.models import Puzzle, WordList

MAX_TYPED = 64
MOVED_ON = "This game moved on in another tab. Here is the board as it stands."


class Overtaken(Conflict):
    """Another request changed the game between reading it and storing this guess."""


def submit_guess(game: Game, typed: str, turn: str, *, hard_mode: bool) -> None:
    """Store a guess as guess number `turn` and update `game.play`, or raise `Refused`."""
    puzzle, play = game.puzzle, game.play
    if is_repeat(game, typed, turn):
        return
    if play.is_over:
        raise Conflict("This game is already over.")
    if turn != str(play.guess_count + 1):
        raise Conflict(MOVED_ON)
    if play.guess_count:
        hard_mode = play.hard_mode
    word = _legal_word(puzzle, typed)
    if hard_mode:
        clues = Clues.after(play.words, puzzle.answer)
        if objection := hard_mode_objection(word, clues, puzzle.language.alphabet):
            raise Refused(objection)
    changes = {**_after_guess(puzzle, play, word), "hard_mode": hard_mode}
    if members := "outcome" in changes and _scoring_members(game, changes["counts"]):
        with transaction.atomic():
            _store(game, changes)
            for member in members:
                scores.recount(member)
    else:
        _store(game, changes)


def is_repeat(game: Game, typed: str, turn: str) -> bool:
    """Whether this is the request that was just accepted, sent again."""
    if not game.play.guess_count or turn != str(game.play.guess_count):
        return False
    try:
        return game.puzzle.language.alphabet.normalise(typed[:MAX_TYPED]) == game.play.words[-1]
    except NotALetter:
        return False


def can_count(puzzle: Puzzle, started_at: datetime) -> bool:
    """A daily counts if it was begun on its own day and is finished by the end of the next."""
    return (
        puzzle.date is not None
        and timezone.localdate(started_at) == puzzle.date
        and timezone.localdate() <= puzzle.date + timedelta(days=1)
    )


def _legal_word(puzzle: Puzzle, typed: str) -> str:
    alphabet = puzzle.language.alphabet
    if len(typed) > MAX_TYPED:
        raise Refused(f"That is far too long: the word has {puzzle.length} letters.")
    try:
        word = alphabet.normalise(typed)
    except NotALetter as error:
        raise Refused(str(error)) from None
    if len(word) != puzzle.length:
        amount = "few" if len(word) < puzzle.length else "many"
        raise Refused(f"Too {amount} letters: the word has {puzzle.length}.")
    if word == puzzle.answer:  # Whatever has happened to the lists since it was set.
        return word
    on_list = words.list_of(puzzle.language, word)
    if on_list == WordList.BLOCKED:
        raise Refused("That word is not allowed here.")
    if on_list is None and not puzzle.any_letters:
        missed.record(puzzle.language, word)
        raise Refused(f"{alphabet.upper(word)} is not in the word list.")
    return word


def _after_guess(puzzle: Puzzle, play: Play, word: str) -> dict[str, Any]:
    now = timezone.now()
    guesses = [*play.words, word]
    changes = {"guesses": " ".join(guesses), "guess_count": len(guesses), "played_at": now}
    if not play.guess_count:
        changes["started_at"] = now
    if word == puzzle.answer or len(guesses) >= puzzle.max_guesses:
        changes["outcome"] = Outcome.WON if word == puzzle.answer else Outcome.LOST
        changes["counts"] = can_count(puzzle, play.started_at if play.guess_count else now)
    return changes


def _scoring_members(game: Game, counts: bool) -> list[Member]:
    """The club members whose totals change when this game ends."""
    if game.member:
        return [game.member]
    if not counts or game.visitor.player_id is None:
        return []
    return list(Member.objects.filter(player=game.visitor.player_id).select_related("club"))


def _store(game: Game, changes: dict[str, Any]) -> None:
    play = game.play
    if not game.puzzle.is_begun:
        _fix_answer(game.puzzle)
    if play.pk is None:
        player_id = game.ensure_player()
        try:
            with transaction.atomic():
                game.play = game.puzzle.plays.create(player_id=player_id, **changes)
        except IntegrityError:
            raise Overtaken from None
        return
    # One conditional UPDATE: of any number of requests for a turn, exactly one matches.
    if not Play.objects.filter(pk=play.pk, guess_count=play.guess_count).update(**changes):
        raise Overtaken
    for name, value in changes.items():
        setattr(play, name, value)


def _fix_answer(puzzle: Puzzle) -> None:
    """From the first guess on, nobody may change the answer that it was scored against."""
    if not Puzzle.objects.filter(pk=puzzle.pk, answer=puzzle.answer).update(is_begun=True):
        raise Overtaken
