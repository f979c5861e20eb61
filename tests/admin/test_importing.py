import io
from datetime import timedelta

import openpyxl
import pytest
import time_machine
from django.utils import timezone

from puzzles.editing import previews
from puzzles.models import ChangeSource, Word, WordChange
from puzzles.wordfiles.options import MAX_BYTES
from tests.admin.support import LISTS, Editor, figures, list_of, notices, texts
from tests.support import add_words, fields_of, make_language, soup


def test_a_preview_sorts_the_words_and_writes_none(editor):
    page = editor.preview("zesty\nalley\ncrane\nsmurf\nb4d\nZESTY", "answers")
    assert figures(page) == {"new": "1", "moved": "1", "unchanged": "1", "refused": "2"}
    assert texts(page, "[data-group=refused] td") == [
        *("4", "smurf", "It is blocked, and an import never unblocks a word."),
        *("5", "b4d", "Only letters, please: 4 is not one."),
    ]
    assert "“zesty” on line 6" in texts(page, ".remarks")[0]
    assert (list_of("zesty"), list_of("alley")) == (None, "guesses")


def test_anyone_with_the_rights_can_confirm_it(editor):
    page = editor.preview("zesty\nalley\nsmurf", "answers")
    assert "2 words changed" in notices(Editor("other").press(page, "apply"))
    assert [list_of(w) for w in ("zesty", "alley", "smurf")] == ["answers", "answers", "blocked"]
    assert not ChangeSource.objects.exists()


def test_importing_guesses_never_demotes_an_answer(editor):
    editor.import_words("crane - a bird\nzesty - keen")
    assert (list_of("crane"), Word.objects.get(text="crane").definition) == ("answers", "a bird")


def test_a_list_without_definitions_erases_none(editor):
    editor.import_words("zesty - keen")
    editor.import_words("zesty", "answers")
    assert (list_of("zesty"), Word.objects.get(text="zesty").definition) == ("answers", "keen")


def test_a_word_blocked_after_the_preview_stays_blocked(editor, english):
    page = editor.preview("zesty\nzingy", "answers")
    add_words(english, blocked="zesty")
    editor.press(page, "apply")
    assert (list_of("zesty"), list_of("zingy")) == ("blocked", "answers")


def test_confirming_twice_writes_once(editor):
    page = editor.import_words("zesty")
    assert "already been carried out" in notices(editor.press(page, "apply"))
    assert WordChange.objects.get().changed == 1


def test_a_repeat_has_nothing_to_confirm(editor):
    editor.import_words("zesty")
    page = editor.preview("zesty")
    assert figures(page) == {"unchanged": "1"}
    assert not soup(page).select("[value=apply]")


def test_words_that_look_like_headers_or_booleans_are_imported(editor):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for cell in ("zesty", "WORDS", "TITLE", False):
        book.active.append([cell])
    book.save(stream)
    editor.import_words(stream.getvalue())
    assert {list_of(word) for word in ("zesty", "words", "title", "false")} == {"guesses"}


def test_the_preview_names_its_choices_and_they_can_be_overridden(editor):
    page = editor.preview("Week 3\nword;spare\nzesty;zingy\nfjord;glyph\n".encode("utf-16"))
    remarks = texts(page, ".remarks")[0]
    assert "Skipped line 1: “Week 3”" in remarks
    assert "column 1" in remarks
    assert "no column" in notices(editor.press(page, "read", column="9")).lower()
    page = editor.press(page, "read", column="2", skip_rows="3")
    editor.press(page, "apply")
    assert [list_of(word) for word in ("zesty", "zingy", "glyph")] == [None, None, "guesses"]
    assert WordChange.objects.count() == 1


def test_a_preview_shows_a_bounded_number_of_words(editor):
    page = editor.preview("zesty\n" + "".join(f"bad{n}x\n" for n in range(300)), skip_rows=0)
    assert figures(page)["refused"] == "300"
    assert len(soup(page).select("[data-group=refused] tbody tr")) == 100


def test_a_files_text_stays_text(editor):
    page = editor.preview("zesty - <b>keen</b>\n<i>x</i> - y")
    assert not soup(page).select("main b, main i")
    assert "<b>keen</b>" in texts(page, "td")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (" \n", "choose a file or paste"),
        (b"%PDF-1.7 ...", "PDF"),
        (b"a" * (MAX_BYTES + 1), "larger than 10 MB"),
        (b"zesty\n" * 502_000, "500,000 words"),
    ],
    ids=["empty", "pdf", "too big", "too many"],
)
def test_an_unusable_list_is_refused_with_the_cause(editor, source, cause):
    assert cause in notices(editor.preview(source))
    assert not WordChange.objects.exists()


def test_an_ambiguous_paste_is_previewed_with_its_doubt(editor):
    page = editor.preview("cat, pet\ndog, hound")
    assert "Line 1 could be a list of words, or “cat” with a hint." in texts(page, "main")[0]


def test_a_paste_may_be_larger_than_a_players_form(editor):
    assert figures(editor.preview("zesty\n" + (" " * 1000 + "\n") * 4000)) == {"new": "1"}


def test_a_preview_runs_out_after_a_day(editor):
    page = editor.preview("zesty")
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert "run out" in notices(editor.press(page, "apply"))
        previews.discard_old()
    assert (list_of("zesty"), ChangeSource.objects.count()) == (None, 0)


def test_only_a_few_previews_are_kept(editor):
    for number in range(previews.MAX_PREVIEWS + 2):
        page = editor.preview(f"zesty - sense {number}")
    editor.press(page, "discard")
    assert WordChange.objects.count() == previews.MAX_PREVIEWS - 1


def test_an_export_imports_back_to_the_same_list(editor):
    spanish = make_language("es", "Español", "ñ", answers="sueño words")
    spanish.words.filter(text="sueño").update(definition='=1+1, "a dream"')
    before = set(spanish.words.values_list("text", "list", "definition"))
    assert texts(editor.get(LISTS["answers"] + "export/"), "main .button") == ["English", "Español"]
    export = editor.get(LISTS["answers"] + "export/?language=es")
    assert export["Content-Disposition"] == 'attachment; filename="es-answers.csv"'
    spanish.words.all().delete()
    editor.press(editor.preview(export.content, "answers", language="es"), "apply")
    assert set(spanish.words.values_list("text", "list", "definition")) == before


@pytest.mark.parametrize("definitions", [["", "", ""], ['=1+1, "a dream"', "'-x", "1/2"]])
def test_a_workbook_export_imports_back_to_the_same_list(editor, definitions):
    spanish = make_language("es", "Español", "ñ", answers="sueño words falso")
    for word, definition in zip(spanish.words.all(), definitions, strict=True):
        spanish.words.filter(pk=word.pk).update(definition=definition)
    before = set(spanish.words.values_list("text", "list", "definition"))
    path = LISTS["answers"] + "export/"
    query = soup(editor.get(path + "?format=xlsx")).select_one("main .button[lang=es]")["href"]
    export = editor.get(path + query)
    assert export["Content-Disposition"] == 'attachment; filename="es-answers.xlsx"'
    spanish.words.all().delete()
    editor.press(editor.preview(export.content, "answers", language="es"), "apply")
    assert set(spanish.words.values_list("text", "list", "definition")) == before


def choose(editor, page, label):
    form = soup(page).select_one("form.doubts")
    button = next(each for each in form.select("button") if label in each.text)
    fields = fields_of(form) | {button["name"]: button["value"]}
    return editor.send(page.request["PATH_INFO"], **fields)


def test_each_doubt_names_its_lines_and_offers_the_other_reading(editor):
    page = editor.preview("zesty, fjord\nglyph, nymphs")
    assert "Lines in doubt: 1, 2" in texts(page, "[data-doubt]")[0]
    other = choose(editor, page, "Read as separate words")
    assert (figures(page), figures(other)) == ({"new": "2"}, {"new": "4"})
    assert figures(choose(editor, other, "Go back")) == {"new": "2"}


def test_answers_to_doubts_add_up_and_end_with_the_import(editor):
    page = editor.preview("Zesty,Notes\nfjord,ask Zoë\nglyph,ask Sam".encode("cp1252"))
    assert "Players will see the text in column 2 (“Notes”)" in texts(page, ".remarks")[0]
    page = choose(editor, choose(editor, page, "Leave that column out"), "Read as part of the list")
    editor.press(page, "apply")
    assert (list_of("zesty"), Word.objects.get(text="fjord").definition) == ("guesses", "")
    record = editor.get(page.request["PATH_INFO"])
    assert "Windows-1252" in texts(record, "[data-doubt]")[0]
    assert not soup(record).select("[name=reading]")


def test_a_phrase_is_refused_by_name(editor):
    page = editor.preview("polar bear - white\nzesty - keen\nwell-known - famous")
    cells = texts(page, "[data-group=refused] td")
    assert cells[1::3] == ["polar bear", "well-known"]
    assert all(reason.startswith("This is a phrase") for reason in cells[2::3])
