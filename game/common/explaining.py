"""What the alphabet and the reader of word lists say, in the visitor's language."""

from functools import partial

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext

from game.common.wording import comma
from puzzles.sentences import WORDING, Objection, Sentence, fill


def explain(thing: object) -> str:
    """Translate a `NotALetter`, an `UnreadableList`, a refusal's reason or a reading's remark.

    Anything else, such as a name or a line's number, is only turned into text.
    """
    if isinstance(thing, Objection):
        thing = thing.sentence
    if not isinstance(thing, Sentence):
        return str(thing)
    singular, *plural = WORDING[thing.code]
    wording = ngettext(singular, plural[0], thing.params["count"]) if plural else gettext(singular)
    group = partial(number_format, force_grouping=True)
    return fill(wording, thing.params, explain, group, comma())
