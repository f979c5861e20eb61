from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.db import queries
from puzzles.models import Language, enabled_editions
from puzzles.shipped import loader
from tests.admin.support import Editor, notices, texts
from tests.support import make_daily, make_language, read, soup
from wordle_site import environment

pytestmark = pytest.mark.django_db

LIST = "/admin/puzzles/language/"
PAGE = f"{LIST}shipped/es/"
WORDS = {"answers": ["árbol", "sueño", "perro"], "guesses": ["gatos"], "blocked": ["frak"]}


@pytest.fixture(autouse=True)
def _small_lists(monkeypatch):
    monkeypatch.setattr(loader, "read_list", lambda folder, name: WORDS[name])
    # Another thread would not see this test's transaction.
    monkeypatch.setattr(loader, "_in_background", lambda job: job())


@pytest.fixture
def editor(english):
    return Editor()


def start_up(*wanted):
    said = []
    loader.prepare(wanted, said.append)
    return " ".join(said)


def add_language(*arguments):
    call_command("add_language", *arguments, stdout=(said := StringIO()))
    return said.getvalue()


def switched_on():
    return [language.code for language in enabled_editions()]


def spanish_words():
    return {word.written: word.list for word in Language.objects.get(code="es").words.all()}


def interrupt(editor, monkeypatch):
    """After the first batch."""
    add = queries.add_shipped_words

    def add_once(*arguments):
        add(*arguments)
        patch.setattr(queries, "add_shipped_words", None)

    with monkeypatch.context() as patch:
        patch.setattr(loader, "BATCH_SIZE", 2)
        patch.setattr(queries, "add_shipped_words", add_once)
        return editor.send(PAGE)


def test_a_new_site_that_asks_for_nothing_gets_english():
    start_up()
    assert switched_on() == ["en"]


def test_the_first_language_asked_for_is_a_new_sites_default():
    start_up("es", "en")
    start_up("en", "es")
    assert switched_on() == ["es", "en"]


def test_a_site_gets_no_language_that_it_did_not_ask_for(client):
    assert "Loaded 5 shipped words in Español" in start_up("es")
    assert start_up() == ""
    assert Language.objects.get().code == "es"
    assert "SCOWL" not in read(client.get("/about/"))


def test_start_up_corrects_a_language_and_leaves_it_switched_off():
    start_up("en", "es")
    Language.objects.filter(code="es").update(is_enabled=False, shipped_version="earlier")
    Language.objects.get(code="es").words.filter(text="perro").update(list="guesses")
    start_up("en", "es")
    assert (switched_on(), spanish_words()["perro"]) == (["en"], "answers")


def test_the_variable_takes_shipped_codes(monkeypatch):
    monkeypatch.setenv("CODES", "ES, en,es")
    assert environment.Env()("CODES", environment.shipped_languages) == ["es", "en"]
    monkeypatch.setenv("CODES", "es,klingon")
    with pytest.raises(environment.BadSetting, match=r"CODES must list .*en, es"):
        environment.Env()("CODES", environment.shipped_languages)


def test_the_command_is_safe_twice_and_the_board_links_to_the_language(english, client):
    with pytest.raises(CommandError, match="No language is shipped as xx"):
        add_language("es", "xx")
    add_language("es", "--dry-run")
    assert switched_on() == ["en"]
    assert "Words loaded: 5" in add_language("es")
    assert "Words loaded: 0" in add_language("es")
    assert soup(client.get("/")).select_one("a[href='/daily/es/'][lang=es]").text == "Español"


def test_one_click_switches_a_language_on(editor):
    assert soup(editor.get(LIST)).select_one(f"button[formaction='{PAGE}']").text == "Español"
    for _ in range(2):
        assert "it is switched on" in read(editor.send(PAGE))
    assert (switched_on(), spanish_words()["árbol"]) == (["en", "es"], "answers")
    assert "Español" not in texts(editor.get(LIST), ".shipped .button")
    assert editor.get(f"{LIST}shipped/xx/").status_code == 404


def test_progress_is_shown_and_an_interrupted_load_can_be_finished(editor, monkeypatch):
    page = interrupt(editor, monkeypatch)
    assert "interrupted" in read(page)
    assert switched_on() == ["en"]
    with monkeypatch.context() as patch:
        patch.setattr(loader, "is_busy", lambda: True)
        page = editor.send(PAGE)
    assert (soup(page).progress["value"], page["Refresh"]) == ("2", "2")
    editor.send(PAGE)
    assert (switched_on(), len(spanish_words())) == (["en", "es"], 5)


def test_start_up_finishes_an_interrupted_load(editor, monkeypatch):
    interrupt(editor, monkeypatch)
    assert "Loaded 3 shipped words in Español" in start_up()
    assert switched_on() == ["en", "es"]


def test_an_admins_own_language_keeps_its_words_and_games(editor):
    own = make_language("es", "Castellano", "ñ", answers="gatos", blocked="perro")
    daily = make_daily(own, "gatos")
    start_up()
    page = editor.send(PAGE)
    assert "add 2 to Answers, 0 to Allowed guesses, 1 to Blocked" in read(page)
    assert spanish_words() == {"gatos": "answers", "perro": "blocked"}
    editor.form(page, "join").send()
    assert spanish_words() == {
        **dict.fromkeys(["gatos", "árbol", "sueño"], "answers"),
        **dict.fromkeys(["perro", "frak"], "blocked"),
    }
    assert Language.objects.get(name="Castellano").puzzles.get() == daily


def test_an_alphabet_that_lacks_letters_is_refused_with_them(editor):
    make_language("es", "Castellano", "", answers="gatos")
    assert "alphabet lacks ñ" in read(editor.get(PAGE))
    assert "alphabet lacks ñ" in notices(editor.send(PAGE, join="yes"))
    assert "alphabet lacks ñ" in start_up("es")
    with pytest.raises(CommandError, match="alphabet lacks ñ"):
        add_language("es")
    assert spanish_words() == {"gatos": "answers"}
