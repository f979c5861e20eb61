"""Make a set for each link. Until now the first custom puzzle behind a link stood for its set."""

from typing import Any

from django.db import migrations
from django.db.models import Count, F, OuterRef, Subquery
from django.utils import timezone


def make_sets(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    PuzzleSet = apps.get_model("puzzles", "PuzzleSet")
    custom = apps.get_model("puzzles", "Puzzle").objects.using(alias).filter(kind="custom")
    custom.filter(set_link=None).update(set_link=F("pk"), set_position=1)
    words = custom.exclude(set_position=None)
    word_counts = dict(words.values_list("set_link").annotate(Count("pk")))
    links = custom.filter(set_link=F("pk"))
    copied = links.values("id", "created_at", "expires_at", "erased_at", "is_removed")
    PuzzleSet.objects.using(alias).bulk_create(
        [PuzzleSet(word_count=word_counts[link["id"]], **link) for link in copied], batch_size=500
    )
    custom.update(puzzle_set=F("set_link"))
    # A first word that was taken out of its set was blanked, but not marked as erased.
    links.filter(set_position=None, erased_at=None).update(
        erased_at=timezone.now(), is_removed=True
    )


def unmake_sets(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    sets = apps.get_model("puzzles", "PuzzleSet").objects.using(alias)
    custom = apps.get_model("puzzles", "Puzzle").objects.using(alias).filter(kind="custom")
    its_set = sets.filter(pk=OuterRef("puzzle_set"))
    custom.update(set_link=F("puzzle_set"), expires_at=Subquery(its_set.values("expires_at")))
    links = custom.filter(set_link=F("pk"))
    links.update(
        erased_at=Subquery(its_set.values("erased_at")),
        is_removed=Subquery(its_set.values("is_removed")),
    )
    links.filter(set_position=1, puzzle_set__word_count=1).update(set_link=None, set_position=None)
    custom.update(puzzle_set=None)
    sets.all().delete()


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0014_puzzle_sets")]

    operations = [migrations.RunPython(make_sets, unmake_sets)]
