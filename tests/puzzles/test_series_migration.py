"""Release 1.1.0 stored a series as a language that borrowed another."""

from datetime import date

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from game.models import BroughtRecord, Club
from puzzles.editing import changes
from puzzles.models import ChangePart, Language, RedrawnDay, Series, WordChange
from tests.admin.support import Editor
from tests.support import make_series, read

MONDAY = date(2027, 3, 1)
ABSENT = ["", "", False, False, "", None]
ADDED = ["answers", "", False, True, "", 2.0]


def migrate_to(name):
    executor = MigrationExecutor(connection)
    [target] = [key for key in executor.loader.graph.nodes if key[1].endswith(name)]
    return executor.migrate([target]).apps


@pytest.fixture
def birds_id(transactional_db, clock, english):
    """Store a series, and one of everything that can refer to it, the old way. Then upgrade."""
    author = User.objects.create(username="olive")
    apps = migrate_to("series_table")

    def create(model, **fields):
        return apps.get_model(model).objects.create(**fields)

    birds = create(
        "puzzles.Language",
        code="birds",
        name="Birds",
        borrows_id="en",
        is_enabled=True,
        is_in_order=True,
        first_day=MONDAY,
        days_off={"0001-01-01": [5, 6], "2027-03-08": [0]},
    )
    for position, text in enumerate(["robin", "wren"], start=1):
        fields = {"list": "answers", "is_edited": True, "position": position}
        create("puzzles.Word", language=birds, text=text, length=len(text), **fields)
    create("puzzles.DeletedWord", language=birds, text="dodo")
    for language_id, answer in [(english.pk, "crane"), (birds.pk, "robin")]:
        create("puzzles.Puzzle", kind="daily", language_id=language_id, date=MONDAY, answer=answer)
    create("puzzles.RedrawnDay", language=birds, date=MONDAY, set_by="olive")
    fields = {"action": "import", "stage": "done", "started_at": "2027-03-01T00:00Z"}
    change = create("puzzles.WordChange", language=birds, target="answers", **fields)
    packed = ChangePart.pack([["wren", ABSENT, ADDED]])
    change.parts.create(language=birds, is_applied=True, packed=packed)
    create("game.Club", language=birds, follows_daily=True)
    player = create("game.Player")
    figures = {"played": 9, "won": 8, "streak": 1, "best": 2, "streak_until": MONDAY}
    for language_id in (english.pk, birds.pk):
        create("game.BroughtRecord", player=player, language_id=language_id, **figures)
    for model, message in [("series", "Renamed it."), ("language", "Drew words.")]:
        content_types = apps.get_model("contenttypes.ContentType").objects
        create(
            "admin.LogEntry",
            user_id=author.pk,
            content_type=content_types.get_or_create(app_label="puzzles", model=model)[0],
            object_id=birds.pk,
            action_flag=2,
            change_message=message,
        )
    call_command("migrate", verbosity=0)
    return birds.pk


def assert_is_whole(birds, english):
    assert list(Language.objects.all()) == [english]
    assert (birds.language, birds.is_enabled, birds.is_in_order) == (english, True, True)
    assert (birds.days_off, birds.days_off_changes) == ([5, 6], {"2027-03-08": [0]})
    assert sorted(birds.words.texts()) == ["robin", "wren"]
    assert birds.deleted_words.get().text == "dodo"
    assert [each.dailies.get().answer for each in (english, birds)] == ["crane", "robin"]
    assert [Club.objects.get().edition, RedrawnDay.objects.get().edition] == [birds, birds]
    assert {record.edition for record in BroughtRecord.objects.all()} == {english, birds}
    editor = Editor("val", rights=["view_language", "change_language"])
    history = read(editor.get(f"/admin/puzzles/series/{birds.pk}/history/"))
    assert "Renamed it." in history
    assert "Drew words." in history
    assert changes.undo(WordChange.objects.get()) == 1
    assert birds.words.texts() == ["robin"]


@pytest.mark.slow
def test_a_series_keeps_its_id_and_all_that_refers_to_it(birds_id, english):
    assert_is_whole(Series.objects.get(pk=birds_id), english)
    assert make_series(english, code="trees").pk > birds_id


@pytest.mark.slow
def test_the_move_can_be_reversed(birds_id, english):
    apps = migrate_to("series_table")
    try:
        old = apps.get_model("puzzles.Language").objects.get(borrows="en")
        assert old.days_off == {"0001-01-01": [5, 6], "2027-03-08": [0]}
    finally:
        call_command("migrate", verbosity=0)
    assert_is_whole(Series.objects.get(), english)
