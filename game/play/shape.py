"""The gaps of a phrase, which every row shares and a solver is told from the start."""

from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.web.wording import listed
from puzzles.spelling import Spelled


def with_gaps(tiles: Sequence[str], gaps: Mapping[int, str]) -> str:
    """Join the texts of a row's tiles, with each gap of a phrase in its place."""
    pieces = list(tiles)
    for place in sorted(gaps, reverse=True):
        pieces.insert(place, gaps[place])
    return "".join(pieces)


def in_words(answer: Spelled) -> str:
    """Such as "2 words: 2 and 5 letters."."""
    *earlier, last = map(len, answer.parts)
    # Translators: The lengths of a phrase's words. The first is one number, or a list: "3, 4".
    lengths = ngettext(
        "%(earlier)s and %(last)d letter", "%(earlier)s and %(last)d letters", last
    ) % {"earlier": listed(earlier), "last": last}
    count = len(answer.parts)
    if set(answer.gaps.values()) == {" "}:
        # Translators: The lengths are such as "2 and 5 letters".
        shape = ngettext("%(count)d word: %(lengths)s.", "%(count)d words: %(lengths)s.", count)
    else:
        # Translators: As with words, where a hyphen or an apostrophe divides them.
        shape = ngettext("%(count)d part: %(lengths)s.", "%(count)d parts: %(lengths)s.", count)
    return shape % {"count": count, "lengths": lengths}


def marks_in_words(answer: Spelled) -> Iterator[str]:
    """For someone who cannot see them between the tiles."""
    for place, gap in sorted(answer.gaps.items()):
        if gap == "-":
            yield _("A hyphen follows letter %(place)d.") % {"place": place}
        elif gap == "'" and place:
            yield _("An apostrophe follows letter %(place)d.") % {"place": place}
        elif gap == "'":
            yield _("It begins with an apostrophe.")
