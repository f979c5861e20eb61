"""A club's words as people write them: accents, phrases, and the hint as their meaning."""

import json
import re

import pytest

from game.models import Club
from tests.game.clubs.support import home, hosting
from tests.support import club_words, read, soup

VOCABULARY = """le chien - dog
l'école - school
élève - pupil
aujourd’hui - today
grand-mère - grandmother
pomme de terre - potato
"""
WRITTEN = ["le chien", "l'école", "élève", "aujourd'hui", "grand-mère", "pomme de terre"]


def written(club):
    return [puzzle.written.replace("’", "'") for puzzle in club_words(club)]


@pytest.fixture
def pupil(host, ann):
    club = host.start_club("élève - a learner\ngrand-mère", any_letters="on", list_name="Week 1")
    ann.join(club, "Ann")
    return club_words(club)[0]


def test_phrases_and_accents_are_kept_and_copied(host):
    club = host.start_club(VOCABULARY, any_letters="on")
    assert written(club) == WRITTEN
    assert (club_words(club)[1].answer, club_words(club)[1].hint) == ("lecole", "school")
    host.post(hosting(club, "copy/"), {"name": "5C"})
    assert written(Club.objects.get(name="5C")) == WRITTEN


def test_a_phrase_needs_no_dictionary_and_has_up_to_15_letters(host):
    assert written(host.start_club("the quick brown ox")) == ["the quick brown ox"]
    response = host.post(
        "/clubs/new/", {"name": "4B", "add": "on", "words": "cat\nthe quick brown fox - x"}
    )
    assert "3 to 15 letters" in read(response, ".errors")


@pytest.mark.parametrize("phrase", ["big smurf", "smurf-like", "sm urf", "a fr-ak day"])
def test_a_blocked_word_is_refused_in_each_part_and_across_gaps(host, phrase):
    data = {"name": "4B", "add": "on", "words": f"{phrase} - blue", "any_letters": "on"}
    assert "not allowed here" in read(host.post("/clubs/new/", data), ".errors")


def test_only_a_word_typed_in_capitals_takes_the_dictionarys_spelling(host, english):
    english.words.filter(text="cafes").update(spelling="cafés")
    assert written(host.start_club("CAFES\nAPPLE")) == ["cafés", "apple"]
    assert written(host.start_club("cafes\nApple")) == ["cafes", "Apple"]


def test_a_phrase_keeps_its_capitals(host, ann):
    club = host.start_club("der Hund - dog\nDIE KATZE - cat")
    assert written(club) == ["der Hund", "DIE KATZE"]
    ann.join(club, "Ann")
    assert read(ann.play(club_words(club)[0], "derhund"), "[data-answer]") == "der Hund"


def test_a_word_that_needs_no_accent_is_given_none(host, english):
    english.code = "fr"
    english.save()
    for text, spelling in {"marche": "marché", "eleve": "élève"}.items():
        english.words.update_or_create(
            text=text, defaults={"spelling": spelling, "list": "guesses"}
        )
    assert written(host.start_club("MARCHE - a step\nELEVE")) == ["marche", "élève"]


def test_accents_and_the_meaning_wait_for_the_end(pupil, ann):
    during = ann.play(pupil, "eleva").text.lower()
    assert not any(secret in during for secret in ("é", "è", "a learner"))
    ending = ann.guess(pupil, "eleve", 2, follow=True)
    assert read(ending, "[data-answer]").lower() == "élève"
    assert "a learner" in read(ending, "[data-meaning]")


def test_the_board_names_the_club_and_a_shared_result_leads_to_it(pupil, ann):
    assert read(ann.board(pupil), "h1") == "Class 4B · Week 1 · Word 1"
    shared = soup(ann.play(pupil, "eleve")).select_one("#result").text
    assert shared.endswith(home(Club.objects.get()))


def test_the_host_sees_words_as_they_are_written(pupil, host, ann):
    ann.play(pupil, "eleve")
    club = Club.objects.get()
    for path in [
        f"/mine/{club.pk}/?reveal",
        hosting(club, f"lists/{club.lists.get().pk}/"),
        hosting(club, f"words/{club_words(club)[1].pk}/delete/"),
        hosting(club, "results.csv"),
    ]:
        assert re.search("élève|grand-mère", host.get(path).getvalue().decode()), path
    (exported,) = json.loads(host.get("/settings/data.json").getvalue())["hosted_clubs"]
    assert [word["answer"] for word in exported["words"]] == ["élève", "grand-mère"]
