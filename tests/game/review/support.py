from functools import cache

from hypothesis import strategies as st

from game.identity.visitors import COOKIE, Visitor
from game.models import Outcome, Play, Player
from game.review.patterns import as_words
from puzzles.shipped.manifest import read_list
from tests.puzzles.shipped.support import ENGLISH

# Six answers that differ in one letter, so that only a word from outside can tell them apart.
RHYMES = "batch catch hatch latch match patch"


def words(text):
    return as_words(text.split(), len(text.split()[0]))


@cache
def shipped(name, length):
    listed = read_list(ENGLISH, name)
    return as_words([word for word in listed if len(word) == length], length)


@st.composite
def word_lists(draw, letters="abcñß", max_size=12):
    """Distinct words of one length. So few letters make for many repeated ones."""
    length = draw(st.integers(4, 8))
    word = st.text(letters, min_size=length, max_size=length)
    return draw(st.lists(word, min_size=2, max_size=max_size, unique=True))


def finish(person, puzzle, *guesses, **fields):
    """Store a finished game for this browser, without going through the board."""
    person.get("/stats/")
    return Play.objects.create(
        player_id=Visitor(person.cookies[COOKIE].value).ensure_player(),
        puzzle=puzzle,
        guesses=" ".join(guesses),
        guess_count=len(guesses),
        outcome=Outcome.WON if guesses[-1] == puzzle.answer else Outcome.LOST,
        **fields,
    )


def others_finish(puzzle, outcome, guess_count, players):
    for _ in range(players):
        player = Player.objects.create()
        Play.objects.create(player=player, puzzle=puzzle, outcome=outcome, guess_count=guess_count)


def review(person, puzzle):
    return person.get(f"/p/{puzzle.pk}/review/")
