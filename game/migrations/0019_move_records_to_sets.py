"""Give each set the nicknames, reports and owner that were kept with its first puzzle."""

from typing import Any

from django.db import migrations
from django.db.models import F


def _rows(apps: Any, schema_editor: Any, model: str) -> Any:
    return apps.get_model(model).objects.using(schema_editor.connection.alias)


def move_to_sets(apps: Any, schema_editor: Any) -> None:
    nicknames = _rows(apps, schema_editor, "game.Nickname")
    named = _rows(apps, schema_editor, "game.Play").exclude(nickname="")
    named = named.filter(puzzle__puzzle_set=F("puzzle"), puzzle__puzzle_set__erased_at=None)
    nicknames.bulk_create(
        [
            nicknames.model(player_id=player_id, puzzle_set_id=set_id, name=name)
            for player_id, set_id, name in named.values_list("player", "puzzle", "nickname")
        ],
        batch_size=500,
    )

    reports = _rows(apps, schema_editor, "game.Report")
    for key, set_id in list(
        reports.filter(puzzle__kind="custom").values_list("pk", "puzzle__puzzle_set")
    ):
        reports.filter(pk=key).update(puzzle_set=set_id, puzzle=None)

    # The rows that remain have their set's ID, so the next migration need only repoint them.
    ownerships = _rows(apps, schema_editor, "game.Ownership")
    ownerships.exclude(
        puzzle__in=_rows(apps, schema_editor, "puzzles.PuzzleSet").values("pk")
    ).delete()


def move_to_first_puzzles(apps: Any, schema_editor: Any) -> None:
    plays = _rows(apps, schema_editor, "game.Play")
    for nickname in _rows(apps, schema_editor, "game.Nickname").all():
        plays.update_or_create(
            player_id=nickname.player_id,
            puzzle_id=nickname.puzzle_set_id,
            defaults={"nickname": nickname.name},
        )

    reports = _rows(apps, schema_editor, "game.Report").exclude(puzzle_set=None)
    reports.update(puzzle=F("puzzle_set"), puzzle_set=None)

    ownerships = _rows(apps, schema_editor, "game.Ownership")
    words = _rows(apps, schema_editor, "puzzles.Puzzle").filter(erased_at=None)
    for set_id, player_id in list(ownerships.values_list("puzzle", "player")):
        for word in words.filter(puzzle_set=set_id).exclude(pk=set_id):
            ownerships.create(puzzle_id=word.pk, player_id=player_id)


class Migration(migrations.Migration):
    dependencies = [("game", "0018_nicknames_and_reports_of_sets")]

    operations = [migrations.RunPython(move_to_sets, move_to_first_puzzles)]
