"""Everything that is stored about a player: to download, or to erase."""

from typing import Any

from game.identity.visitors import Visitor
from game.models import Device, Nickname, Play, Player
from game.play import kinds, transactions
from game.play.erasing import erase_players
from game.players import signin

FORMAT = 1


def export(visitor: Visitor) -> dict[str, Any]:
    player_id = visitor.player_id
    holders = [player_id, *visitor.owned_seats.values_list("member__player", flat=True)]
    kept = Play.objects.kept().filter(player__in=holders)
    plays = list(kept.select_related("puzzle__language").order_by("pk"))
    player = Player.objects.filter(pk=player_id).first() or Player()
    contested = {key for kind in kinds.every() for key in kind.contested(holders)}
    unfinished = {play.puzzle_id for play in plays if not _shows_answer(play, contested)}
    nicknames = dict(Nickname.objects.filter(player=player_id).values_list("puzzle_set", "name"))
    data = {
        "format": FORMAT,
        "time_zone": player.time_zone,
        "skipped_dates": player.forgiven_dates,
        "devices": list(Device.objects.filter(player=player_id).values("created_at")),
        "plays": [_play(play, contested, nicknames) for play in plays],
        "nicknames": nicknames,
    }
    for kind in kinds.every():
        data |= kind.export(visitor, unfinished)
    return data


@transactions.atomic()
def erase(visitor: Visitor, *, with_puzzles: bool) -> None:
    player_id = signin.lock_history(visitor)
    for kind in kinds.every():
        kind.erase(visitor, with_puzzles=with_puzzles)
    signin.sign_out_others(visitor, cancel_links=True)
    visitor.forget()
    erase_players(Player.objects.filter(pk=player_id))


def _shows_answer(play: Play, contested: set[str]) -> bool:
    return play.is_won if play.puzzle_id in contested else play.is_over


def _play(play: Play, contested: set[str], nicknames: dict[str, str]) -> dict[str, Any]:
    puzzle = play.puzzle
    return {
        "puzzle": puzzle.pk,
        "kind": puzzle.kind,
        "language": puzzle.language.code,
        "date": puzzle.date,
        "answer": puzzle.written if _shows_answer(play, contested) else None,
        "guesses": play.words,
        "outcome": play.outcome,
        "hard_mode": play.hard_mode,
        "used_hint": play.used_hint,
        "nickname": nicknames.get(puzzle.puzzle_set_id or "", ""),
        "counts_for_statistics": play.counts,
        "started_at": play.started_at,
        "finished_at": play.played_at if play.is_over else None,
    }
