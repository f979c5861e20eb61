"""The review's one sentence about each guess. Each is written out whole, for translators."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from game.play.announcements import number_word
from game.play.rules import Clues
from game.review.findings import FEW, Turn
from puzzles.alphabet import Alphabet

STRONG = 85
FAIR = 60
LUCKY = 75
UNLUCKY = 25


class Choice(Enum):
    SOLVERS = auto()
    AS_GOOD = auto()
    STRONG = auto()
    SOUND = auto()
    LONG_SHOT = auto()


_LEFT_THE_ANSWER = {
    Choice.SOLVERS: gettext_lazy(
        "Just what the solver would have played, and it left only the answer."
    ),
    Choice.AS_GOOD: gettext_lazy("As good a choice as the solver’s, and it left only the answer."),
    Choice.STRONG: gettext_lazy("A strong choice, and it left only the answer."),
    Choice.SOUND: gettext_lazy("A sound choice, and it left only the answer."),
    Choice.LONG_SHOT: gettext_lazy("A long shot, but it left only the answer."),
}
_LEFT_THEM_ALL = {
    Choice.SOLVERS: gettext_lazy(
        "Just what the solver would have played, which could not tell the remaining words apart."
    ),
    Choice.AS_GOOD: gettext_lazy(
        "As good a choice as the solver’s, which could not tell the remaining words apart."
    ),
    Choice.STRONG: gettext_lazy("A strong choice, which could not tell the remaining words apart."),
    Choice.SOUND: gettext_lazy("A sound choice, which could not tell the remaining words apart."),
    Choice.LONG_SHOT: gettext_lazy("A long shot, which could not tell the remaining words apart."),
}
_WAS_LUCKY = {
    Choice.SOLVERS: gettext_lazy(
        "Just what the solver would have played, and luck was on your side."
    ),
    Choice.AS_GOOD: gettext_lazy("As good a choice as the solver’s, and luck was on your side."),
    Choice.STRONG: gettext_lazy("A strong choice, and luck was on your side."),
    Choice.SOUND: gettext_lazy("A sound choice, and luck was on your side."),
    Choice.LONG_SHOT: gettext_lazy("A long shot, but it paid off."),
}
_WAS_UNLUCKY = {
    Choice.SOLVERS: gettext_lazy(
        "Just what the solver would have played, but the letters did not fall your way."
    ),
    Choice.AS_GOOD: gettext_lazy(
        "As good a choice as the solver’s, but the letters did not fall your way."
    ),
    Choice.STRONG: gettext_lazy("A strong choice, but the letters did not fall your way."),
    Choice.SOUND: gettext_lazy("A sound choice, but the letters did not fall your way."),
    Choice.LONG_SHOT: gettext_lazy("A long shot, and the letters did not fall your way."),
}


def comment(
    turn: Turn,
    earlier: Sequence[str],
    answer: str,
    alphabet: Alphabet,
    *,
    is_last: bool,
    word: str = "",
) -> str:
    """`word` is the guess as it is written, if the lists say how."""
    guess, before = turn["guess"], turn["before"]
    facts = {"word": word or alphabet.upper(guess), "count": _grouped(before)}
    if guess == answer:
        return _on_winning(before, is_first=not earlier) % facts
    if guess in earlier:
        return _("You had tried %(word)s already, so it had no new clues to give.") % facts
    if slip := ignored_clue(guess, Clues.after(earlier, answer)):
        return slip_sentence(slip, word or guess, alphabet, was_useful=turn["skill"] >= STRONG)
    if earlier and not turn["was_possible"] and (is_last or before <= FEW):
        return _("%(word)s fits every clue, but it is not on the list of answers.") % facts
    if turn["was_possible"] and before == 2:
        return _("It was fifty-fifty, and %(word)s was as good a bet as the answer.") % facts
    if is_last:
        fair_try = ngettext(
            "A fair try: %(word)s was as likely as the %(count)s word left.",
            "A fair try: %(word)s was as likely as any of the %(count)s words left.",
            before,
        )
        return fair_try % facts
    return _on_result(_choice(turn), turn)


def _on_winning(before: int, *, is_first: bool) -> str:
    if is_first:
        return ngettext(
            "Right first time, with one chance in %(count)s!",
            "Right first time, with one chance in %(count)s!",
            before,
        )
    if before == 1:
        return _("Only one word was left, and you found it.")
    return ngettext(
        "Well picked: you found it among %(count)s possible answer.",
        "Well picked: you found it among %(count)s possible answers.",
        before,
    )


def _choice(turn: Turn) -> Choice:
    if turn["guess"] == turn["suggestion"]["guess"]:
        return Choice.SOLVERS
    if turn["skill"] == 100:
        return Choice.AS_GOOD
    if turn["skill"] >= STRONG:
        return Choice.STRONG
    return Choice.SOUND if turn["skill"] >= FAIR else Choice.LONG_SHOT


def _on_result(choice: Choice, turn: Turn) -> str:
    before, left = turn["before"], turn["left"]
    if left == 1:
        return str(_LEFT_THE_ANSWER[choice])
    if left == before:
        return str(_LEFT_THEM_ALL[choice])
    if turn["luck"] >= LUCKY:
        return str(_WAS_LUCKY[choice])
    if turn["luck"] <= UNLUCKY:
        return str(_WAS_UNLUCKY[choice])
    return _ruled_out(choice, before) % {"gone": _grouped(before - left), "count": _grouped(before)}


def _ruled_out(choice: Choice, before: int) -> str:
    match choice:
        case Choice.SOLVERS:
            return ngettext(
                "Just what the solver would have played, "
                "and it ruled out %(gone)s of %(count)s word.",
                "Just what the solver would have played, "
                "and it ruled out %(gone)s of %(count)s words.",
                before,
            )
        case Choice.AS_GOOD:
            return ngettext(
                "As good a choice as the solver’s, and it ruled out %(gone)s of %(count)s word.",
                "As good a choice as the solver’s, and it ruled out %(gone)s of %(count)s words.",
                before,
            )
        case Choice.STRONG:
            return ngettext(
                "A strong choice, and it ruled out %(gone)s of %(count)s word.",
                "A strong choice, and it ruled out %(gone)s of %(count)s words.",
                before,
            )
        case Choice.SOUND:
            return ngettext(
                "A sound choice, and it ruled out %(gone)s of %(count)s word.",
                "A sound choice, and it ruled out %(gone)s of %(count)s words.",
                before,
            )
        case Choice.LONG_SHOT:
            return ngettext(
                "A long shot, but it still ruled out %(gone)s of %(count)s word.",
                "A long shot, but it still ruled out %(gone)s of %(count)s words.",
                before,
            )


def _grouped(number: int) -> str:
    return number_format(number, force_grouping=True)


_PLACES = (
    # Translators: These eight are a letter's position, as in "tries A in first place again".
    pgettext_lazy("place in a word", "first"),
    pgettext_lazy("place in a word", "second"),
    pgettext_lazy("place in a word", "third"),
    pgettext_lazy("place in a word", "fourth"),
    pgettext_lazy("place in a word", "fifth"),
    pgettext_lazy("place in a word", "sixth"),
    pgettext_lazy("place in a word", "seventh"),
    pgettext_lazy("place in a word", "eighth"),
)


class Slip(NamedTuple):
    code: Literal["moved", "missing", "ruled_out", "extra", "same_place"]
    letter: str
    position: int = 0
    # How many of the letter the clues show.
    copies: int = 0


def ignored_clue(guess: str, clues: Clues) -> Slip | None:
    for position, letter in sorted(clues.placed.items()):
        if guess[position] != letter:
            return Slip("moved", letter, position)
    for letter, copies in clues.at_least.items():
        if guess.count(letter) < copies:
            return Slip("missing", letter, copies=copies)
    for position, letter in enumerate(guess):
        copies = clues.at_least.get(letter, 0)
        if letter in clues.exhausted and not copies:
            return Slip("ruled_out", letter)
        if letter in clues.exhausted and guess.count(letter) > copies:
            return Slip("extra", letter, copies=copies)
        if position in clues.not_at.get(letter, ()):
            return Slip("same_place", letter, position)
    return None


def slip_sentence(slip: Slip, guess: str, alphabet: Alphabet, *, was_useful: bool) -> str:
    return (_as_a_test(slip) if was_useful else _as_an_oversight(slip)) % {
        "word": alphabet.upper(guess),
        "letter": alphabet.upper(slip.letter),
        "nth": _PLACES[slip.position],
        "count": number_word(slip.copies),
    }


def _as_a_test(slip: Slip) -> str:
    match slip.code:
        case "moved":
            return _(
                "%(word)s does not keep %(letter)s in %(nth)s place, "
                "so it could not win, but it was a smart way to test letters."
            )
        case "missing":
            return ngettext(
                "%(word)s lacks the letter %(letter)s that you had found, "
                "so it could not win, but it was a smart way to test letters.",
                "%(word)s lacks %(count)s %(letter)ss that you had found, "
                "so it could not win, but it was a smart way to test letters.",
                slip.copies,
            )
        case "ruled_out":
            return _(
                "%(word)s uses %(letter)s, which you had ruled out, "
                "so it could not win, but it was a smart way to test letters."
            )
        case "extra":
            return ngettext(
                "%(word)s has an extra %(letter)s when the word has only one, "
                "so it could not win, but it was a smart way to test letters.",
                "%(word)s has an extra %(letter)s when the word has only %(count)s, "
                "so it could not win, but it was a smart way to test letters.",
                slip.copies,
            )
        case "same_place":
            return _(
                "%(word)s tries %(letter)s in %(nth)s place again, "
                "so it could not win, but it was a smart way to test letters."
            )


def _as_an_oversight(slip: Slip) -> str:
    match slip.code:
        case "moved":
            return _(
                "It is easily missed, but %(word)s does not keep %(letter)s in %(nth)s place, "
                "so it could not be the answer."
            )
        case "missing":
            return ngettext(
                "It is easily missed, but %(word)s lacks the letter %(letter)s that you had found, "
                "so it could not be the answer.",
                "It is easily missed, but %(word)s lacks %(count)s %(letter)ss that you had found, "
                "so it could not be the answer.",
                slip.copies,
            )
        case "ruled_out":
            return _(
                "It is easily missed, but %(word)s uses %(letter)s, which you had ruled out, "
                "so it could not be the answer."
            )
        case "extra":
            return ngettext(
                "It is easily missed, but %(word)s has an extra %(letter)s "
                "when the word has only one, so it could not be the answer.",
                "It is easily missed, but %(word)s has an extra %(letter)s "
                "when the word has only %(count)s, so it could not be the answer.",
                slip.copies,
            )
        case "same_place":
            return _(
                "It is easily missed, but %(word)s tries %(letter)s in %(nth)s place again, "
                "so it could not be the answer."
            )
