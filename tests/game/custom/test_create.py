from datetime import timedelta

import pytest
from django.utils import timezone

from puzzles.models import Puzzle
from tests.support import make_language, read, soup


def test_only_the_answer_is_needed(clock, ann):
    puzzle = ann.create(" CAFÉS ")
    assert (puzzle.answer, puzzle.max_guesses) == ("cafes", 6)
    assert puzzle.puzzle_set.expires_at == timezone.now() + timedelta(days=30)
    link = read(ann.get(f"/mine/{puzzle.pk}/"), "[data-share-link]")
    assert link == f"http://testserver/p/{puzzle.pk}/"


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("answer", "", "Enter the word"),
        ("answer", "ab", "Use 3 to 15 letters. This has 2."),
        ("answer", "a" * 16, "This has 16."),
        ("answer", "ice, cream", ", is not one"),
        ("answer", "cat🐈", "🐈 is not one"),
        ("answer", "priya", "tick “Allow names and any letters”"),
        ("hint", "Two CRÁNES", "contains the answer"),
        ("hint", "c-r-a-n-e", "contains the answer"),
        ("hint", "x" * 141, "at most 140 characters, and this has 141"),
        ("hint", "a Smurf!", "not allowed"),
        ("message", "frak off", "not allowed"),
        ("message", "x" * 281, "at most 280"),
        ("creator_name", "smurf_99", "not allowed"),
        ("creator_name", "Mr Crane", "contains the answer"),
        ("max_guesses", "11", "from 3 to 10"),
        ("days", "2", "1, 7, 30 or 365"),
        ("language", "xx", "not switched on"),
    ],
)
def test_an_error_stands_by_its_field_and_nothing_is_lost(ann, field, value, reason):
    response = ann.post("/create/", {"answer": "crane", "creator_name": "Ann", field: value})
    assert response.status_code == 422
    assert reason in read(response, f"#id_{field}_error[role=alert]")
    control = soup(response).select_one(f"[name={field}][autofocus]")
    assert f"id_{field}_error" in control["aria-describedby"]
    if control.name != "select":
        assert control.get("value", control.text.strip()) == value
    assert not Puzzle.objects.exists()


def test_names_need_the_switch_and_blocked_words_are_refused_even_then(ann):
    assert ann.create("Priya", any_letters="on").answer == "priya"
    assert ann.post("/create/", {"answer": "smurf", "any_letters": "on"}).status_code == 422


def test_a_blocked_word_inside_another_is_fine(ann):
    assert ann.create(hint="smurfette").hint == "smurfette"


def test_a_line_break_counts_as_one_character_and_control_characters_go(ann):
    puzzle = ann.create(message="x" * 278 + "\r\ny", hint="a\0\u202e  b")
    assert (len(puzzle.message), puzzle.hint) == (280, "a b")


def test_a_double_submit_makes_one_puzzle_and_a_new_form_another(ann):
    first, second = (soup(ann.get("/create/")).select_one("[name=form_id]")["value"] for _ in "ab")
    assert ann.create(form_id=first) == ann.create(form_id=first)
    ann.create(form_id=second)
    ann.create("apple", form_id=second)
    assert Puzzle.objects.count() == 3


def test_a_puzzle_in_another_language_uses_its_alphabet_and_lists(ann):
    make_language("es", "Español", "ñ", guesses="sueño")
    assert soup(ann.get("/create/?language=es")).select_one("[value=es][selected]")
    assert ann.create("SUEÑO", language="es").answer == "sueño"


def test_a_short_answer_may_be_inside_a_word_by_chance_but_not_begin_one(ann):
    assert ann.create("cat", hint="Needs no education").answer == "cat"
    assert ann.post("/create/", {"answer": "cat", "hint": "Rhymes with cats"}).status_code == 422
