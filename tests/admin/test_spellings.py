"""Words keep how they are written, and alphabets fit real languages."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from game.practice import games
from puzzles.editing import calendar
from puzzles.models import ChangePart, Language, Puzzle, Word, WordChange
from puzzles.schedule import dailies
from tests.admin.support import LISTS, figures, in_days, notices, texts, word_page
from tests.admin.test_languages import ENGLISH, LATIN, add, edit
from tests.support import add_words, make_custom, make_daily, outcome, rows

TURKISH = {
    "letters": "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
    "keyboard": "ERTYUIOPĞÜ\nASDFGHJKLŞİ\nZCVBNMÖÇ",
}
UKRAINIAN = {
    "letters": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "keyboard": "йцукенгшщзхї\nфівапролджєґ\nячсмитьбю",
}


def added(editor, **fields):
    page = add(editor, code="xx", is_enabled="on", **fields)
    assert "was added" in notices(page)
    return Language.objects.get(code="xx")


def imported(editor, language, source, target="answers"):
    preview = editor.preview(source, target, language=language.code)
    editor.press(preview, "apply")
    return preview


def written(language):
    return {word.written for word in language.words.all()}


def spelling_of(text):
    return Word.objects.get(text=text).spelling


@pytest.fixture
def french(editor):
    language = added(editor, letters=LATIN, keyboard=ENGLISH["keyboard"])
    imported(editor, language, "élève\nÉCOLE\nforêt")
    return language


def test_a_word_is_added_listed_found_and_exported_as_it_is_written(editor, english):
    for typed in ("ÉLÈVE", "zesty"):
        editor.send(f"{LISTS['blocked']}add/", language="en", spelling=typed, list="blocked")
    assert (spelling_of("eleve"), spelling_of("zesty")) == ("élève", "")
    assert editor.listed("blocked", "?q=eleve") == ["élève"]
    export = editor.get(f"{LISTS['blocked']}export/").content
    assert "élève" in export.decode("utf-8-sig").split()
    assert figures(editor.preview(export, "blocked")) == {"unchanged": "4"}


def test_an_import_keeps_a_new_words_capital_and_gives_none_to_a_listed_word(editor, english):
    assert figures(imported(editor, english, "Paris\nApple")) == {"new": "1", "unchanged": "1"}
    assert (spelling_of("paris"), spelling_of("apple")) == ("Paris", "")


def test_spellings_that_share_their_letters_are_one_word(editor, english):
    imported(editor, english, "côte\ncôté")
    assert figures(editor.preview("côté", "answers")) == {"unchanged": "1"}
    page = editor.send(f"{LISTS['answers']}add/", language="en", spelling="côté")
    assert "“côte” is already on the list" in notices(page)


def test_an_answer_takes_its_spelling_from_a_list_of_answers(editor, english):
    imported(editor, english, "crâne\ncôte", "guesses")
    imported(editor, english, "côté")
    assert (spelling_of("crane"), spelling_of("cote")) == ("", "côté")


def test_importing_again_adds_spellings_and_undo_takes_them_back(editor, english, daily):
    preview = imported(editor, english, "crâne\napple")
    assert figures(preview) == {"respelled": "1", "unchanged": "1"}
    assert spelling_of("crane") == Puzzle.objects.get().spelling == "crâne"
    assert figures(editor.preview("crane", "answers")) == {"unchanged": "1"}
    editor.press(preview, "undo")
    assert spelling_of("crane") == Puzzle.objects.get().spelling == ""


def test_a_change_that_was_stored_without_spellings_is_migrated_applied_and_undone(editor):
    migration = import_module("puzzles.migrations.0013_complete_change_parts")
    preview = editor.preview("zesty")
    ChangePart.objects.update(packed=ChangePart.pack([["zesty", ""]]))
    migration.complete_parts(apps, connection.schema_editor())
    editor.press(preview, "apply")
    states = [["zesty", ["", "", False, False], ["guesses", "", False, True]]]
    ChangePart.objects.update(packed=ChangePart.pack(states))
    migration.complete_parts(apps, connection.schema_editor())
    assert "1 word put back" in notices(editor.press(preview, "undo"))


def test_an_editor_corrects_a_spelling_but_not_its_letters(editor, daily):
    assert "not played as “crane”" in notices(
        editor.form(word_page("crane")).send(spelling="crème")
    )
    editor.form(word_page("crane")).send(spelling="CRÂNE")
    Puzzle.objects.update(is_begun=True)
    editor.send(word_page("crane"), list="guesses")
    assert spelling_of("crane") == Puzzle.objects.get().spelling == "crâne"
    editor.form(word_page("crane")).send(spelling="")
    assert spelling_of("crane") == Puzzle.objects.get().spelling == ""


def test_every_daily_and_practice_game_copies_the_spelling(editor, french, ann):
    def check():
        assert {puzzle.spelling for puzzle in french.puzzles.all()} <= {"élève", "école", "forêt"}
        assert all(
            puzzle.spelled.tiles == tuple(puzzle.spelling) for puzzle in french.puzzles.all()
        )

    dailies.daily_for(french, in_days(0))
    calendar.set_word(french, in_days(1), "eleve", "")
    calendar.redraw(french, in_days(0))
    calendar.swap(french, in_days(1), in_days(2), "edith")
    check()
    editor.act("answers", "move_to_guesses", "eleve")
    check()
    editor.send(f"/admin/puzzles/wordchange/{WordChange.objects.last_started().pk}/", do="undo")
    page = editor.get(f"/admin/puzzles/daily/xx/{in_days(2)}/?reveal")
    assert texts(page, "[data-word]") == ["élève"]
    ann.choose()
    ann.create()
    games.start(ann.player_id, french, 5)
    check()


def test_turkish_is_typed_in_capitals(editor):
    turkish = added(editor, **TURKISH)
    assert (turkish.letters, turkish.code_page) == ("abcçdefgğhıijklmnoöprsştuüvyz", "cp1254")
    assert turkish.keyboard_rows[:2] == ["ertyuıopğü", "asdfghjklşi"]
    imported(editor, turkish, "KADIN\nBALIK\nSINIR\nSİNİR\nIşık\n".encode())
    assert written(turkish) == {"kadın", "balık", "sınır", "sinir", "Işık"}


def test_a_game_stored_when_turkish_capitals_were_misread_can_be_won(editor, ann, bob):
    turkish = added(editor, **TURKISH)
    add_words(turkish, answers="kadin")
    daily = make_daily(turkish, "kadin")
    Puzzle.objects.update(is_begun=True)
    imported(editor, turkish, "KADIN")
    editor.act("answers", "move_to_blocked", "kadin")
    assert rows(ann.play(daily, "KADIN", "KADİN")) == ["GGG-G", "GGGGG"]
    assert outcome(bob.play(daily, "kadin")) == "won"


def test_catalan_and_ukrainian_words_are_listed_with_their_marks(editor, english):
    imported(editor, english, "cel·la")
    assert spelling_of("cella") == "cel·la"
    ukrainian = added(editor, **UKRAINIAN)
    imported(editor, ukrainian, "м'яч\nм’яч\nмʼяч\nп’ять")
    assert sorted(ukrainian.words.texts()) == ["мяч", "пять"]
    assert written(ukrainian) == {"м'яч", "п’ять"}


def test_a_right_to_left_language_can_be_added(editor, ann):
    hebrew = added(editor, letters="אבגדהוזחטיכלמנסעפצקרשת", keyboard="קראטופשדגכ עיחלזסבה נמצת")
    assert (hebrew.direction, hebrew.code_page) == ("rtl", "cp1255")
    imported(editor, hebrew, "ילדים")
    assert outcome(ann.play(dailies.daily_for(hebrew, in_days(0)), "ילדים")) == "won"


def test_a_greek_row_may_end_in_a_capital_sigma(editor):
    assert added(editor, letters="ΑΒΓΔΣ", keyboard="ΑΒΓΔΣ").letters == "αβγδσ"


def test_folds_are_tidied_used_and_kept_by_a_form_without_them(editor, english):
    preview = editor.preview("bär")
    edit(editor, english, **ENGLISH, folds=" Ä = AE \r\n\r\n·=", code_page="cp1250")
    assert "Start again" in notices(editor.press(preview, "apply"))
    edit(editor, english, **{**ENGLISH, "name": "British"})
    assert (english.name, english.folds, english.code_page) == ("British", "ä=ae\n·=", "cp1250")
    imported(editor, english, "bär")
    assert spelling_of("baer") == "bär"
    assert "unlike this alphabet" in edit(editor, english, **ENGLISH, direction="rtl")


def test_no_fold_strands_a_word_or_a_game(editor, english):
    preview = imported(editor, english, "bär")
    assert "“bär” is played as “bar”" in edit(editor, english, **ENGLISH, folds="ä=ae")
    editor.press(preview, "undo")
    make_custom(english, "kase", spelling="käse")
    refusal = edit(editor, english, **ENGLISH, folds="ä=ae")
    assert "a stored puzzle" in refusal
    assert "käse" not in refusal
    assert english.folds == ""


def test_a_new_letter_leaves_no_spelling_that_cannot_be_typed(editor, english):
    imported(editor, english, "sueño\nélève")
    phrase = make_custom(english, "elnino", spelling="el niño")
    larger = {"letters": LATIN + "ñ", "keyboard": ENGLISH["keyboard"] + "ñ"}
    assert "played without it: 1." in edit(editor, english, **{**ENGLISH, **larger})
    phrase.refresh_from_db()
    assert (spelling_of("sueno"), spelling_of("eleve"), phrase.spelling) == ("", "élève", "el nino")
