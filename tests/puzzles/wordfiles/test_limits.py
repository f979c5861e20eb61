import contextlib

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.wordfiles.forms import CHOICES
from puzzles.wordfiles.reading import MAX_BYTES

from .samples import many_words, read, words

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=300)
PIECES = [*'\n\n\n\r\t,,;:|""\' -#(=[1é\0\ufeff', "cat", "word", "Hint", "a pet", "sep=", "1. "]
PIECES += [
    "#html:true\n",
    "<b>",
    "&#",
    "5\n",
    "dog/S",
    "Total",
    " - ",
    "Week 1: ",
    "ice cream",
    "•",
    "03/04",
    "#deck column:1\n",
    "Notes",
    " ",
]
OPTIONS = st.fixed_dictionaries(
    {"allows_phrases": st.booleans(), "uses_dates": st.booleans()},
    optional={name: st.sampled_from(choices) for name, choices in CHOICES.items()},
)
COLUMNS = st.sampled_from([None, None, None, 0, 1, 2, "word", "²"])


def test_a_full_list_may_also_have_faults_and_repeats():
    full = many_words(366)
    reading = read("\n".join([*full, "ox", full[0]]), max_words=366)
    assert [entry.is_ready for entry in reading.entries] == [True] * 366 + [False]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(many_words(367)),
        "\n".join(many_words(2000)),
        ",".join(many_words(367)),
        " ".join(many_words(2000)),
        "cat," * 2000,
        "?\n" * 2000,
        "\n" * 20_000,
        "cat" + "," * 300_000,
    ],
    ids=lambda value: value[:8],
)
def test_too_much_of_anything_is_refused(text):
    with pytest.raises(ValidationError, match="limit is 366 words"):
        read(text, max_words=366)


def test_size_is_counted_in_bytes():
    assert words("café".ljust(999_999), max_bytes=1_000_000) == ["cafe"]
    with pytest.raises(ValidationError, match="larger than 1 MB"):
        read("café".ljust(1_000_000), max_bytes=1_000_000)
    with pytest.raises(ValidationError, match="larger than 10 MB"):
        read(bytes(MAX_BYTES + 1))


def read_or_refuse(source, **options):
    with contextlib.suppress(ValidationError):
        reading = read(source, **options)
        assert all(remark.isprintable() for remark in reading.remarks)
        assert all(question.text.isprintable() for question in reading.questions)
        ready = [entry for entry in reading.entries if not entry.fault]
        assert len({entry.letters for entry in ready}) == len(ready)
        for entry in ready:
            assert 3 <= len(entry.letters) <= (15 if options.get("allows_phrases") else 12)
            assert not entry.letters.strip("abcdefghijklmnopqrstuvwxyz")
            assert b"\0" not in entry.hint.encode()


@SEEDED
@given(st.binary() | st.text(st.characters()))
def test_any_input_is_read_or_refused(source):
    read_or_refuse(source)


@SEEDED
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.booleans())
def test_any_jumble_is_read_or_refused(pieces, phrases):
    read_or_refuse("".join(pieces), allows_phrases=phrases)


@SEEDED
@given(
    st.lists(st.sampled_from(PIECES), max_size=40),
    st.none() | st.integers(0, 3),
    COLUMNS,
    COLUMNS,
    OPTIONS,
)
def test_any_jumble_is_read_or_refused_with_any_overrides(
    pieces, skip_rows, column, note_column, options
):
    read_or_refuse(
        "".join(pieces), skip_rows=skip_rows, column=column, note_column=note_column, **options
    )
