"""Release 1.0.0 stored WordNet's licence as the meaning of an empty word."""

import pytest
from django.core.management import call_command

from puzzles.meanings import importer, senses
from puzzles.models import Meaning
from tests.puzzles.meanings.support import Synset, write_wordnet


@pytest.mark.slow
def test_the_licence_is_kept_and_nothing_is_imported_again(transactional_db, english, folder):
    importer.import_wordnet(write_wordnet(folder, Synset("crane", "a tall bird")))
    licence = senses.licence()
    assert "A made-up licence" in licence
    call_command("migrate", "puzzles", "0003", verbosity=0)
    try:
        assert Meaning.objects.get(text="").senses == [{"part": "", "gloss": licence}]
    finally:
        call_command("migrate", verbosity=0)
    assert senses.licence() == licence
    assert [meaning.text for meaning in Meaning.objects.all()] == ["crane"]
    assert importer.import_once() == 0
