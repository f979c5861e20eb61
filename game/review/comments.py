"""The review's comment on each guess. Every sentence is written out whole, for translators."""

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

# These are thresholds of skill and of luck, which both run from 0 to 100.
STRONG = 85
FAIR = 60
LUCKY = 75
UNLUCKY = 25


class Quality(Enum):
    SAME_AS_SOLVER = auto()
    AS_GOOD = auto()
    STRONG = auto()
    SOUND = auto()
    LONG_SHOT = auto()


_LEFT_THE_ANSWER = {
    Quality.SAME_AS_SOLVER: gettext_lazy(
        "Just what the solver would have played, and it left only the answer."
    ),
    Quality.AS_GOOD: gettext_lazy("As good a choice as the solver’s, and it left only the answer."),
    Quality.STRONG: gettext_lazy("A strong choice, and it left only the answer."),
    Quality.SOUND: gettext_lazy("A sound choice, and it left only the answer."),
    Quality.LONG_SHOT: gettext_lazy("A long shot, but it left only the answer."),
}
_LEFT_THEM_ALL = {
    Quality.SAME_AS_SOLVER: gettext_lazy(
        "Just what the solver would have played, which could not tell the remaining words apart."
    ),
    Quality.AS_GOOD: gettext_lazy(
        "As good a choice as the solver’s, which could not tell the remaining words apart."
    ),
    Quality.STRONG: gettext_lazy(
        "A strong choice, which could not tell the remaining words apart."
    ),
    Quality.SOUND: gettext_lazy("A sound choice, which could not tell the remaining words apart."),
    Quality.LONG_SHOT: gettext_lazy("A long shot, which could not tell the remaining words apart."),
}
_WAS_LUCKY = {
    Quality.SAME_AS_SOLVER: gettext_lazy(
        "Just what the solver would have played, and luck was on your side."
    ),
    Quality.AS_GOOD: gettext_lazy("As good a choice as the solver’s, and luck was on your side."),
    Quality.STRONG: gettext_lazy("A strong choice, and luck was on your side."),
    Quality.SOUND: gettext_lazy("A sound choice, and luck was on your side."),
    Quality.LONG_SHOT: gettext_lazy("A long shot, but it paid off."),
}
_WAS_UNLUCKY = {
    Quality.SAME_AS_SOLVER: gettext_lazy(
        "Just what the solver would have played, but the letters did not fall your way."
    ),
    Quality.AS_GOOD: gettext_lazy(
        "As good a choice as the solver’s, but the letters did not fall your way."
    ),
    Quality.STRONG: gettext_lazy("A strong choice, but the letters did not fall your way."),
    Quality.SOUND: gettext_lazy("A sound choice, but the letters did not fall your way."),
    Quality.LONG_SHOT: gettext_lazy("A long shot, and the letters did not fall your way."),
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
    """Describe one guess. `word` is the guess with its accents, if the word list has them."""
    guess, before = turn["guess"], turn["before"]
    values = {"word": word or alphabet.upper(guess), "count": _grouped(before)}
    if guess == answer:
        return _on_winning(before, is_first=not earlier) % values
    if guess in earlier:
        return _("You had tried %(word)s already, so it had no new clues to give.") % values
    if clue := ignored_clue(guess, Clues.after(earlier, answer)):
        return ignored_clue_sentence(
            clue, word or guess, alphabet, was_useful=turn["skill"] >= STRONG
        )
    if earlier and not turn["was_possible"] and (is_last or before <= FEW):
        return _("%(word)s fits every clue, but it is not on the list of answers.") % values
    if turn["was_possible"] and before == 2:
        return _("It was fifty-fifty, and %(word)s was as good a bet as the answer.") % values
    if is_last:
        fair_try = ngettext(
            "A fair try: %(word)s was as likely as the %(count)s word left.",
            "A fair try: %(word)s was as likely as any of the %(count)s words left.",
            before,
        )
        return fair_try % values
    return _on_result(_quality(turn), turn)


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


def _quality(turn: Turn) -> Quality:
    if turn["guess"] == turn["suggestion"]["guess"]:
        return Quality.SAME_AS_SOLVER
    if turn["skill"] == 100:
        return Quality.AS_GOOD
    if turn["skill"] >= STRONG:
        return Quality.STRONG
    return Quality.SOUND if turn["skill"] >= FAIR else Quality.LONG_SHOT


def _on_result(quality: Quality, turn: Turn) -> str:
    before, left = turn["before"], turn["left"]
    if left == 1:
        return str(_LEFT_THE_ANSWER[quality])
    if left == before:
        return str(_LEFT_THEM_ALL[quality])
    if turn["luck"] >= LUCKY:
        return str(_WAS_LUCKY[quality])
    if turn["luck"] <= UNLUCKY:
        return str(_WAS_UNLUCKY[quality])
    return _ruled_out(quality, before) % {
        "gone": _grouped(before - left),
        "count": _grouped(before),
    }


def _ruled_out(quality: Quality, before: int) -> str:
    match quality:
        case Quality.SAME_AS_SOLVER:
            return ngettext(
                "Just what the solver would have played, "
                "and it ruled out %(gone)s of %(count)s word.",
                "Just what the solver would have played, "
                "and it ruled out %(gone)s of %(count)s words.",
                before,
            )
        case Quality.AS_GOOD:
            return ngettext(
                "As good a choice as the solver’s, and it ruled out %(gone)s of %(count)s word.",
                "As good a choice as the solver’s, and it ruled out %(gone)s of %(count)s words.",
                before,
            )
        case Quality.STRONG:
            return ngettext(
                "A strong choice, and it ruled out %(gone)s of %(count)s word.",
                "A strong choice, and it ruled out %(gone)s of %(count)s words.",
                before,
            )
        case Quality.SOUND:
            return ngettext(
                "A sound choice, and it ruled out %(gone)s of %(count)s word.",
                "A sound choice, and it ruled out %(gone)s of %(count)s words.",
                before,
            )
        case Quality.LONG_SHOT:
            return ngettext(
                "A long shot, but it still ruled out %(gone)s of %(count)s word.",
                "A long shot, but it still ruled out %(gone)s of %(count)s words.",
                before,
            )


def _grouped(number: int) -> str:
    return number_format(number, force_grouping=True)


_ORDINALS = (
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


class IgnoredClue(NamedTuple):
    code: Literal["moved", "missing", "ruled_out", "extra", "same_position"]
    letter: str
    position: int = 0
    # `copies` is how many times the clues show the letter to be in the answer.
    copies: int = 0


def ignored_clue(guess: str, clues: Clues) -> IgnoredClue | None:
    for position, letter in sorted(clues.placed.items()):
        if guess[position] != letter:
            return IgnoredClue("moved", letter, position)
    for letter, copies in clues.at_least.items():
        if guess.count(letter) < copies:
            return IgnoredClue("missing", letter, copies=copies)
    for position, letter in enumerate(guess):
        copies = clues.at_least.get(letter, 0)
        if letter in clues.exhausted and not copies:
            return IgnoredClue("ruled_out", letter)
        if letter in clues.exhausted and guess.count(letter) > copies:
            return IgnoredClue("extra", letter, copies=copies)
        if position in clues.not_at.get(letter, ()):
            return IgnoredClue("same_position", letter, position)
    return None


def ignored_clue_sentence(
    clue: IgnoredClue, guess: str, alphabet: Alphabet, *, was_useful: bool
) -> str:
    return (_deliberate_test_sentence(clue) if was_useful else _oversight_sentence(clue)) % {
        "word": alphabet.upper(guess),
        "letter": alphabet.upper(clue.letter),
        "nth": _ORDINALS[clue.position],
        "count": number_word(clue.copies),
    }


def _deliberate_test_sentence(clue: IgnoredClue) -> str:
    match clue.code:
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
                clue.copies,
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
                clue.copies,
            )
        case "same_position":
            return _(
                "%(word)s tries %(letter)s in %(nth)s place again, "
                "so it could not win, but it was a smart way to test letters."
            )


def _oversight_sentence(clue: IgnoredClue) -> str:
    match clue.code:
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
                clue.copies,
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
                clue.copies,
            )
        case "same_position":
            return _(
                "It is easily missed, but %(word)s tries %(letter)s in %(nth)s place again, "
                "so it could not be the answer."
            )
