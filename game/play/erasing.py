"""Erase puzzles and players.

One short transaction makes an erasure take effect. The plays, of which there may be many, are
deleted afterwards in batches, which is called sweeping. If a stop or a crash cuts a sweep short,
the `purge` command finishes it. An erased puzzle keeps its row, so that its link can say what
happened.
"""

import logging
import threading
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from django.db import Error, connections, transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.models import Play, Player, Report
from game.play import kinds, transactions
from puzzles import expiry
from puzzles.db import sql
from puzzles.db.batches import batches, paced_batches
from puzzles.db.locks import FolderLock
from puzzles.models import Puzzle

logger = logging.getLogger(__name__)

# Batches are small because the ORM also looks for the rows that depend on each deleted row.
BATCH = 200
# Only one thread sweeps at a time, so that players can still write to the database.
_SWEEPING = FolderLock("sweeping")


@transactions.atomic()
def erase_puzzles(puzzles: QuerySet[Puzzle], *, removed: bool) -> int:
    keys = [
        puzzle.pk for puzzle in transactions.lock_all(puzzles.filter(erased_at=None).only("pk"))
    ]
    for batch in batches(keys):
        expiry.blank(Puzzle.objects.filter(pk__in=batch), removed=removed)
        close_reports(Report.objects.filter(puzzle__in=batch))
    transactions.after_commit(partial(_sweep_soon, _sweep_puzzles, keys, "puzzle"))
    return len(keys)


@transactions.atomic()
def erase_players(players: QuerySet[Player]) -> None:
    """Mark players as erased. The caller must first delete their devices and sign-in links."""
    keys = list(players.values_list("pk", flat=True))
    Player.objects.filter(pk__in=keys).update(is_erased=True)
    transactions.after_commit(partial(_sweep_soon, _sweep_players, keys, "player"))


def close_reports(reports: QuerySet[Report]) -> None:
    """Close reports and blank their text, which may quote what is being erased."""
    reports.filter(closed_at=None).update(closed_at=timezone.now())
    reports.update(reason="", reporter="")


def sweep_leftovers() -> None:
    delete_in_batches(Play.objects.filter(puzzle__in=Puzzle.objects.exclude(erased_at=None)))
    _sweep_players(list(Player.objects.filter(is_erased=True).values_list("pk", flat=True)))


def delete_in_batches(rows: QuerySet, size: int = BATCH) -> int:
    """Delete rows in short transactions, and return how many there were.

    A locked row is skipped and left for `purge`, so this cannot cause a deadlock.
    """
    keys = list(rows.values_list("pk", flat=True))
    for batch in paced_batches(keys, size):
        with sql.write_queue(), transaction.atomic():
            unlocked = rows.filter(pk__in=batch).select_for_update(skip_locked=True, of=["self"])
            rows.model.objects.filter(pk__in=list(unlocked.values_list("pk", flat=True))).delete()
    return len(keys)


def _sweep_soon(sweep: Callable[[list[Any]], None], keys: list[Any], field: str) -> None:
    """Sweep now if there is only one batch of plays, and otherwise in a background thread.

    `keys` are the primary keys of what was erased, and `field` is Play's foreign key to it.
    """
    if len(keys) <= BATCH and not Play.objects.filter(**{f"{field}__in": keys})[BATCH:].exists():
        sweep(keys)
        return
    # The sweep may take a while, so remove the erased text from the database's files now.
    expiry.scrub_files()
    job = partial(sweep, keys)
    sweeper = threading.Thread(target=_sweep_under_lock, args=[job], name="sweeper", daemon=True)
    transaction.on_commit(sweeper.start)


def _sweep_under_lock(sweep: Callable[[], None]) -> None:
    try:
        with _SWEEPING.wait():
            sweep()
    except (Error, OSError) as error:
        logger.warning("A clean-up was left to the next purge: %s", type(error).__name__)
    finally:
        connections.close_all()


def _sweep_puzzles(puzzle_ids: Collection[str]) -> None:
    for batch in batches(puzzle_ids, BATCH):
        delete_in_batches(Play.objects.filter(puzzle__in=batch))
    expiry.scrub_files()


def _sweep_players(player_ids: Collection[int]) -> None:
    for batch in batches(player_ids, BATCH):
        for kind in kinds.every():
            kind.sweep(batch)
        delete_in_batches(Play.objects.filter(player__in=batch))
        delete_in_batches(Player.objects.filter(pk__in=batch))
    expiry.scrub_files()
