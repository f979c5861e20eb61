import pytest
from django.core.management import CommandError, call_command

from tests.game.review.support import RHYMES
from tests.support import make_language


def test_plays_the_default_languages_daily_length_with_a_progress_bar(english, capsys):
    call_command("solve_all")
    printed = capsys.readouterr()
    assert printed.out.startswith("English, 5 letters: 10 answers")
    assert "10/10" in printed.err


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ([], "Mean 2.1667 guesses, worst case 3"),
        (["--length", "4"], "Mean 1.5000 guesses, worst case 2"),
    ],
)
def test_ends_with_the_mean_and_the_worst_case(english, capsys, options, ending):
    make_language("xx", "Rhyming", "", answers=f"{RHYMES} lamp bird", guesses="blimp")
    call_command("solve_all", "--language", "xx", *options)
    assert capsys.readouterr().out.splitlines()[-1] == ending


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--language", "zz"], "No language has the code 'zz'. Choose from en,"),
        (["--length", "0"], "4 to 8 letters, not 0."),
        (["--length", "9"], "4 to 8 letters, not 9."),
        (["--length", "7"], "English has no answers of 7 letters."),
    ],
)
def test_names_what_is_wrong(english, options, message):
    with pytest.raises(CommandError, match=message):
        call_command("solve_all", *options)


def test_takes_a_languages_code_in_capitals(english, capsys):
    call_command("solve_all", "--language", "EN")
    assert capsys.readouterr().out.startswith("English, 5 letters")


def test_says_when_the_site_has_no_words(db):
    with pytest.raises(CommandError, match="no words yet"):
        call_command("solve_all")
