import logging

import pytest

from wordle_site.logs import DiscreetFormatter


def formatted(message, error=None):
    exc_info = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord("game", logging.ERROR, "", 0, "Failed: %s", (message,), exc_info)
    logging.Formatter().format(record)  # As another handler might, which leaves a cache behind.
    return DiscreetFormatter().format(record)


@pytest.mark.parametrize(
    "message",
    [
        "/signin/s3cret/",
        "/signin/s3cret.",
        "/words/SIGNIN/S3CRET/",
        "/signin//s3cret",
        "/admin/login/?next=%2Fsignin%2Fs3cret%2F",
        "Cookie: a=b; hunchword_player=s3cret; csrftoken=s3cret; sessionid=s3cret",
    ],
)
def test_secrets_are_hidden(message):
    assert "s3cret" not in formatted(message).lower()


def test_other_paths_are_kept():
    assert formatted("/daily/en/").endswith("ERROR game: Failed: /daily/en/")


@pytest.mark.parametrize("control", ["\n", "\r", "\x1b", "\x85", "\u2028", "\u202e", "\udcff"])
def test_a_visitors_text_stays_on_its_line(control):
    assert formatted(f"a{control}b").isprintable()


@pytest.mark.parametrize(
    "error",
    [
        KeyError("crane"),
        ValueError("invalid literal for int() with base 10: 'crane'"),
        RuntimeError("violates a constraint\nDETAIL:  Failing row contains (1, crane)."),
    ],
)
def test_a_traceback_shows_where_but_not_the_values(error):
    try:
        try:
            raise error
        except Exception as cause:
            raise OSError("one\nERROR forged") from cause
    except OSError as caught:
        _, *traceback = formatted("/", caught).split("\n")
    text = "\n".join(traceback)
    assert "crane" not in text
    assert type(error).__name__ in text
    assert "test_logs.py" in text
    assert all(line.startswith("  ") and not line.startswith("  ERROR") for line in traceback)
