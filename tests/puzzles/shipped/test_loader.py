from functools import partial

import pytest

from puzzles.models import DeletedWord, Word
from puzzles.shipped import loader
from tests.puzzles.shipped.support import release_english, small_release
from tests.support import make_daily, make_english

pytestmark = pytest.mark.django_db


@pytest.fixture
def release(tmp_path):
    return partial(release_english, tmp_path)


def lists():
    return dict(Word.objects.values_list("text", "list"))


def test_the_same_release_is_loaded_once(release, tmp_path, django_assert_num_queries):
    assert release("crane", "eerie", "smurf") == 3
    same = small_release(tmp_path, "en", answers="crane", guesses="eerie", blocked="smurf")
    with django_assert_num_queries(1):
        assert loader.load(same) == 0
    assert lists() == {"crane": "answers", "eerie": "guesses", "smurf": "blocked"}


def test_a_later_release_adds_moves_and_removes(release):
    release("crane unman", "pixel xxxxx")
    release("crane pixel", "unman vlog")
    assert lists() == {
        "crane": "answers",
        "pixel": "answers",
        "unman": "guesses",
        "vlog": "guesses",
    }


def test_a_later_release_leaves_an_editors_work_alone(release):
    release("crane apple abbey")
    Word.objects.filter(text="crane").update(list="guesses", is_edited=True)
    Word.objects.filter(text="abbey").update(definition="Monks live there", is_edited=True)
    Word.objects.filter(text="apple").delete()
    DeletedWord.objects.create(language=make_english(), text="apple")
    Word.objects.create(language=make_english(), text="priya", list="answers", is_edited=True)
    release("apple", "priya", "crane")
    assert lists() == {"crane": "guesses", "abbey": "answers", "priya": "answers"}


def test_a_newly_shipped_word_stays_blocked_or_deleted_if_an_editor_was_first(release):
    release("crane")
    Word.objects.create(language=make_english(), text="botox", list="blocked", is_edited=True)
    DeletedWord.objects.create(language=make_english(), text="spork")
    release("crane", "botox spork ponzu")
    assert lists() == {"crane": "answers", "botox": "blocked", "ponzu": "guesses"}


def test_a_later_release_corrects_spellings_that_no_editor_has_touched(release):
    release("eleve cote")
    daily = make_daily(make_english(), "eleve")
    Word.objects.filter(text="cote").update(spelling="côte", is_edited=True)
    assert release("élève côté", "forêt") == 2
    daily.refresh_from_db()
    assert {word.written for word in Word.objects.all()} == {"élève", "côte", "forêt"}
    assert daily.spelling == "élève"


def test_only_a_blocked_word_may_have_two_letters(release):
    release(answers="crane", guesses="ôx", blocked="zô")
    assert lists() == {"crane": "answers", "zo": "blocked"}


def test_a_release_gives_words_their_capitals(db, tmp_path):
    release_english(tmp_path, "paris mädchen")
    assert release_english(tmp_path, "Paris Mädchen") == 2
    assert {word.written for word in Word.objects.all()} == {"Paris", "Mädchen"}
