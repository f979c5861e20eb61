"""When a change to the lists or the daily length takes away a word that an editor set."""

from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import call_command

from puzzles.models import Language, RedrawnDay, WordChange
from tests.admin.support import Editor, day_page, list_of, notices, scheduled, texts, word_page
from tests.game.practice.support import start
from tests.puzzles.shipped.support import release_english
from tests.support import make_daily, mentions, outcome, read

pytestmark = pytest.mark.usefixtures("clock")


def change_length(editor):
    page = f"/admin/puzzles/language/{Language.objects.get().pk}/change/"
    return editor.form(page).send(daily_length=6)


def undo_its_import(editor):
    return editor.send(f"/admin/puzzles/wordchange/{WordChange.objects.get().pk}/", do="undo")


WAYS = {
    "block": lambda editor: editor.form(word_page("zesty")).send(list="blocked"),
    "delete": lambda editor: editor.send(word_page("zesty", "delete"), post="yes"),
    "move": lambda editor: editor.act("answers", "move_to_guesses", "zesty about"),
    "bulk delete": lambda e: e.press(e.act("answers", "delete_selected", "zesty"), "apply"),
    "import": lambda editor: editor.press(editor.preview("zesty", "blocked"), "apply"),
    "undo": undo_its_import,
    "length": change_length,
}


@pytest.mark.parametrize("way", WAYS)
def test_it_is_confirmed_first_and_recorded_after(editor, way):
    editor.import_words("zesty", "answers")
    editor.send(day_page(3), do="set", word="zesty")
    entries = LogEntry.objects.count()
    question = WAYS[way](editor)
    assert texts(question, "[data-redraws] li") == [
        "Saturday 13 March 2027, in English, which you set"
    ]
    assert (scheduled(), list_of("zesty")) == ({3: "zesty"}, "answers")
    assert LogEntry.objects.count() == entries
    page = editor.go_on(question)
    assert scheduled()[3] != "zesty"
    assert "13 March 2027 has lost the word that edith set" in notices(page)
    history = editor.get(day_page(3))
    assert "Dropped the word that edith set" in " ".join(texts(history, "main tbody td"))
    assert not mentions(history, "zesty")
    assert scheduled()[3] not in read(history).lower()


def test_the_question_does_not_date_another_editors_word(editor):
    Editor("other").send(day_page(3), do="set", word="apple")
    question = editor.form(word_page("apple")).send(list="blocked")
    assert texts(question, "[data-redraws] li") == ["1 day that another editor set"]
    assert "March" not in question.text


def test_a_day_that_is_set_while_the_question_is_open_is_asked_about_too(editor):
    editor.send(day_page(3), do="set", word="apple")
    question = change_length(editor)
    editor.send(day_page(4), do="set", word="about")
    assert len(texts(editor.go_on(question), "[data-redraws] li")) == 2
    assert scheduled() == {3: "apple", 4: "about"}


def test_a_change_that_spares_the_word_asks_nothing(editor):
    editor.send(day_page(3), do="set", word="apple")
    editor.form(word_page("apple")).send(definition="A fruit")
    editor.import_words("apple - Round\nzesty", "guesses")
    editor.act("answers", "move_to_blocked", "about")
    assert (list_of("zesty"), list_of("about")) == ("guesses", "blocked")
    assert (scheduled(), RedrawnDay.objects.count()) == ({3: "apple"}, 0)


def test_the_command_records_it_and_says_so(editor, tmp_path):
    editor.send(day_page(3), do="set", word="apple")
    (file := tmp_path / "list.txt").write_text("apple")
    call_command("import_words", str(file), "--list=blocked", stdout=(said := StringIO()))
    assert "13 March 2027 has lost the word that edith set" in said.getvalue()
    assert RedrawnDay.objects.count() == 1


@pytest.mark.parametrize("way", [way for way in WAYS if way != "length"])
def test_todays_word_is_redrawn_if_nobody_has_guessed(editor, way):
    editor.import_words("zesty", "answers")
    editor.send(day_page(0), do="set", word="zesty")
    page = editor.go_on(WAYS[way](editor))
    assert scheduled()[0] != "zesty"
    assert "10 March 2027 has lost the word that edith set" in notices(page)


def test_the_command_and_a_release_redraw_todays_word(english, tmp_path):
    release_english(tmp_path, "zesty")
    make_daily(english, "zesty")
    release_english(tmp_path, blocked="zesty")
    word = scheduled()[0]
    assert list_of(word) == "answers"
    (file := tmp_path / "list.txt").write_text(word)
    call_command("import_words", str(file), "--list=blocked", stdout=StringIO())
    assert scheduled()[0] != word


@pytest.mark.parametrize(("guesses", "is_kept"), [([], False), (["about"], True)])
def test_undo_gives_today_its_word_back_until_someone_guesses(editor, daily, ann, guesses, is_kept):
    editor.act("answers", "move_to_blocked", "crane")
    replacement = scheduled()[0]
    ann.play(daily, *guesses)
    undo_its_import(editor)
    assert replacement != "crane"
    assert scheduled()[0] == (replacement if is_kept else "crane")


def test_a_practice_game_is_redrawn_until_its_first_guess(editor, ann, bob):
    editor.act("answers", "move_to_guesses", "lamp")
    untouched, begun = start(ann, length=4), start(bob, length=4)
    bob.play(begun, "lamp")
    editor.act("guesses", "move_to_answers", "lamp")
    editor.act("answers", "move_to_blocked", "bird")
    assert outcome(ann.play(untouched, "lamp")) == "won"
    assert outcome(bob.play(begun, "bird")) == "won"


def test_an_untouched_practice_game_goes_with_the_last_answer_of_its_length(editor, ann):
    untouched = start(ann, length=4)
    editor.act("answers", "move_to_blocked", "bird lamp")
    assert ann.board(untouched).status_code == 404


def test_blocking_a_word_that_cannot_be_replaced_or_was_drawn_says_nothing(editor, english, ann):
    ann.play(make_daily(english, "crane"), "about")
    make_daily(english, "apple", days_ago=-2)
    page = editor.act("answers", "move_to_blocked", "crane apple")
    assert "March" not in notices(page)
    assert scheduled()[2] != "apple"
