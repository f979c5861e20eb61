"""An answer is shown as its creator typed it."""

import pytest

from tests.support import club_words, csv_of, read, soup

NAMES = ["Zoë", "O'Brien", "l'Espagne", "Mädchen", "Tutankhamun", "St. Paul", "ZOË"]


@pytest.mark.parametrize("typed", NAMES)
def test_the_preview_the_ending_and_the_download_agree(ann, bob, typed):
    puzzle = ann.create(typed, any_letters="on")
    assert read(ann.get(f"/mine/{puzzle.pk}/?reveal"), "[data-answer]") == typed
    assert read(bob.play(puzzle, typed), "[data-answer]") == typed
    assert csv_of(ann.get(f"/mine/{puzzle.pk}/results.csv"))[0]["Answer"] == typed


def test_sets_clubs_and_races_keep_them_too(ann):
    assert ann.add(ann.create(), "Zoë", any_letters="on").written == "Zoë"
    for start in ann.start_club, ann.start_race:
        club = start("\n".join(NAMES[:-1]), any_letters="on")
        assert [puzzle.written for puzzle in club_words(club)] == NAMES[:-1]


def test_a_word_in_capitals_takes_the_dictionarys_spelling(ann, english):
    english.words.create(text="madchen", spelling="Mädchen", list="guesses")
    written = [ann.create(typed).written for typed in ("MÄDCHEN", "MADCHEN", "MADCHÉN", "mädchen")]
    assert written == ["Mädchen", "Mädchen", "MADCHÉN", "mädchen"]


def test_an_everyday_word_with_a_capital_links_to_the_everyday_word(ann, bob):
    ending = bob.play(ann.create("Apple"), "apple")
    assert soup(ending).select_one("a[href$='/wiki/apple']")
