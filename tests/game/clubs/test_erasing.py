"""What is deleted is gone at once. If it had many plays, a thread sweeps them up afterwards."""

import threading

import pytest

from game.clubs import erasing as club_erasing
from game.clubs.membership import members
from game.models import Play, Player
from game.moderation import cleanup
from game.play import erasing
from puzzles.models import Puzzle
from tests.support import Person, club_words

DELETIONS = {
    "club": lambda club: club_erasing.erase_club(club, removed=True),
    "list": lambda club: club_erasing.remove_list(club.lists.get()),
    "word": lambda club: club_erasing.remove_word(club_words(club)[0]),
    "member": lambda club: members.remove(club.members.first()),
    "player": lambda club: erasing.erase_players(Player.objects.filter(memberships__nickname="A")),
}
PLAYS_LEFT = {"club": 0, "list": 0, "word": 6, "member": 6, "player": 6}


@pytest.fixture
def played_club(transactional_db, club, monkeypatch):
    """Three members have each played three words, and two plays make a batch."""
    monkeypatch.setattr(erasing, "BATCH", 2)
    for nickname in "ABC":
        (pupil := Person()).join(club, nickname)
        for word in club_words(club):
            pupil.play(word, word.answer)
    return club


@pytest.mark.parametrize("what", DELETIONS)
@pytest.mark.slow
def test_a_large_deletion_does_not_wait_for_its_plays_to_be_swept_up(played_club, what):
    with erasing._SWEEPING.wait():
        DELETIONS[what](played_club)
        assert Play.objects.count() == 9
    for thread in threading.enumerate():
        if thread.name == "sweeper":
            thread.join()
    assert Play.objects.count() == PLAYS_LEFT[what]


def test_a_club_is_gone_before_the_sweep_and_purge_finishes_one_that_died(
    played_club, host, monkeypatch
):
    monkeypatch.setattr(erasing, "_sweep_under_lock", lambda sweep: None)
    assert host.post(f"/mine/{played_club.pk}/club/delete/").status_code == 303
    assert Person().get(f"/c/{played_club.link_id}/").status_code == 410
    assert not Puzzle.objects.filter(kind="club").exclude(answer="").exists()
    assert Play.objects.count() == 9
    cleanup.purge()
    assert not Play.objects.exists()
    assert not Player.objects.filter(is_erased=True).exists()
