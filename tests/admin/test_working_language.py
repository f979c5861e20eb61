"""An editor who is working in Spanish stays in Spanish."""

import pytest

from puzzles.models import Word
from tests.admin.support import IMPORT, LISTS, notices, texts
from tests.support import make_language, soup

SPANISH_LIST = f"{LISTS['answers']}?language=es"


@pytest.fixture(autouse=True)
def spanish(english):
    return make_language("es", "Español", "ñ", answers="sueño")


def follow(editor, page, selector):
    return editor.get(soup(page).select_one(selector)["href"], follow=True)


def stored(text):
    return list(Word.objects.filter(text=text).values_list("language__code", "list"))


def test_a_word_added_from_the_spanish_list_is_spanish_and_so_is_the_next(editor):
    page = follow(editor, editor.get(SPANISH_LIST), ".object-tools .addlink")
    for word in ("dueño", "baños"):
        assert texts(page, "main h1") == ["Add a word in Español"]
        assert soup(page).select_one("[name=_save]")["value"] == "Add to Español"
        page = editor.form(page, "_addanother").send(spelling=word)
        assert stored(word) == [("es", "answers")]


def test_an_import_from_the_spanish_list_is_spanish(editor):
    page = follow(editor, editor.get(SPANISH_LIST), f".object-tools a[href^='{IMPORT}']")
    assert texts(page, "main h1, main form button") == [
        "Import words in Español",
        "Preview for Español",
    ]
    preview = editor.form(page, "").send(paste="dueño")
    assert texts(preview, "main h1, [name=add]") == [
        "Import of pasted words into Answers (Español)",
        "Add the ticked words (Español)",
    ]
    editor.press(preview, "apply")
    assert stored("dueño") == [("es", "answers")]


def test_it_carries_over_to_the_other_pages(editor):
    editor.get(SPANISH_LIST)
    home = editor.get("/admin/")
    for link in (".model-blockedword .addlink", ".model-daily th a"):
        assert texts(follow(editor, home, link), ".tabs [aria-current]") == ["Español"]
    assert texts(editor.get(IMPORT), ".tabs [aria-current]") == ["Español"]
    assert texts(follow(editor, home, ".model-answer th a"), ".field-word") == ["sueño"]


def test_a_form_keeps_its_language_whatever_another_tab_does(editor):
    form = editor.form(f"{LISTS['answers']}add/?language=es")
    editor.get(f"{LISTS['answers']}?language=en")
    refused = form.send(spelling="ab")
    assert texts(refused, "main h1") == ["Add a word in Español"]
    editor.form(refused).send(spelling="dueño")
    assert stored("dueño") == [("es", "answers")]


def test_a_language_that_has_gone_is_named_as_the_cause(editor):
    added = editor.send(f"{LISTS['answers']}add/", language=999, spelling="dueño", list="answers")
    for page in added, editor.preview("dueño", language="xx"):
        assert "That language is not on this site" in notices(page)
