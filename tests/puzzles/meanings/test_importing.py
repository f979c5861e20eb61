import pytest
from django.core.management import CommandError, call_command

from puzzles.db.batches import batches
from puzzles.meanings import importer, senses
from puzzles.models import Meaning
from tests.puzzles.meanings.support import Synset, write_wordnet
from tests.support import add_words, make_language

ENTRIES = [Synset("grebe", "a tall bird"), Synset("pomelo", "a round fruit")]


def glosses(language, word):
    return [sense["gloss"] for sense in senses.senses_of(language, word)]


def test_imports_once(english, folder, django_assert_num_queries):
    write_wordnet(folder, *ENTRIES)
    assert importer.import_once() == 2
    assert glosses(english, "grebe") == ["a tall bird"]
    with django_assert_num_queries(1):
        assert importer.import_once() == 0


def test_waits_until_a_wordnet_is_installed(english, folder):
    assert importer.import_once() == 0
    write_wordnet(folder, *ENTRIES)
    assert importer.import_once() == 2


def test_an_interrupted_import_is_completed(english, folder, monkeypatch):
    def interrupted(items):
        yield next(batches(items, 1))
        raise KeyboardInterrupt

    write_wordnet(folder, *ENTRIES)
    with monkeypatch.context() as patched:
        patched.setattr(importer, "paced_batches", interrupted)
        with pytest.raises(KeyboardInterrupt):
            importer.import_once()
    assert Meaning.objects.count() == 1
    assert importer.import_once() == 2
    assert glosses(english, "grebe") == ["a tall bird"]


def test_damaged_files_do_not_stop_the_server(english, folder, caplog):
    write_wordnet(folder, *ENTRIES)
    (folder / "data.noun").write_text("cut short")
    assert importer.import_once() == 0
    assert "damaged" in caplog.text
    with pytest.raises(CommandError, match="damaged: no noun begins at byte"):
        call_command("import_definitions")


def test_the_command_replaces_an_earlier_import_but_no_editors_work(english, folder, capsys):
    english.words.filter(text="abbey").update(definition="Where monks live.")
    call_command("import_definitions", write_wordnet(folder, *ENTRIES))
    write_wordnet(folder, Synset("grebe", "a hoist"), Synset("abbey", "a church"))
    call_command("import_definitions")
    assert "Imported definitions of 2 words" in capsys.readouterr().out
    found = [glosses(english, word) for word in ("grebe", "pomelo", "abbey")]
    assert found == [["a hoist"], [], ["Where monks live."]]
    assert senses.licence() == "A made-up licence, in two lines.\n\nAnd its end."


def test_the_command_says_what_is_missing(db, folder):
    with pytest.raises(CommandError, match="install wordnet-base and wordnet-sense-index"):
        call_command("import_definitions")
    with pytest.raises(CommandError, match="no language “en”"):
        call_command("import_definitions", write_wordnet(folder))
    (folder / "index.sense").unlink()
    with pytest.raises(CommandError, match=r"it lacks index\.sense\."):
        call_command("import_definitions", folder)


@pytest.mark.parametrize(("code", "expected"), [("en-gb", ["a tall bird"]), ("fr", [])])
def test_wordnet_serves_every_english_and_nothing_else(english, folder, code, expected):
    importer.import_wordnet(write_wordnet(folder, *ENTRIES))
    assert glosses(make_language(code, "Other", "", answers="grebe"), "grebe") == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [("lopes", ["a stride", "to stride"]), ("loped", ["to stride"]), ("loping", []), ("ing", [])],
)
def test_a_listed_regular_form_borrows_from_its_stem(english, folder, word, expected):
    entries = [("lope", "a stride"), ("lope", "to stride", "verb"), ("lop", "to cut", "verb")]
    importer.import_wordnet(write_wordnet(folder, *(Synset(*entry) for entry in entries)))
    add_words(english, guesses="lopes loped ing")
    assert glosses(english, word) == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("harps", ["a large instrument"]),
        ("harped", ["to go on about it"]),
        ("spots", ["a mark; to notice"]),
        ("spotted", ["dappled", "to notice"]),
    ],
)
def test_a_form_borrows_the_shipped_senses_that_suit_it(
    english, folder, monkeypatch, word, expected
):
    shipped = {"harp": "a large instrument", "spot": "a mark; to notice"}
    monkeypatch.setattr(senses, "definition_of", lambda code, word: shipped.get(word, ""))
    entries = [("harp", "a lamp's frame"), ("harp", "to go on about it", "verb")]
    entries += [
        ("spot", "a job"),
        ("spot", "to stain", "verb"),
        ("spotted", "dappled", "adjective"),
    ]
    write_wordnet(folder, *(Synset(*entry) for entry in entries))
    (folder / "verb.exc").write_text("spotted spot\n")
    importer.import_wordnet(folder)
    add_words(english, guesses=word)
    assert glosses(english, word) == expected
