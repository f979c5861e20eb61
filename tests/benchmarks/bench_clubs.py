"""A club's pages at 200 members × 366 words against 20 × 36, with every word played."""

import os
import random
import time
from datetime import timedelta
from string import ascii_lowercase

import django

from tests.benchmarks.serving.results import ratio, show

SIZES = [(200, 366), (20, 36)]
ROUNDS = 15


def build(members, words, *, follows_daily):
    """A club in which everyone has finished everything. Returns its host, a pupil and itself."""
    from django.utils import timezone

    from game.clubs.membership import members as membership
    from game.clubs.results import scores
    from game.identity.visitors import Visitor
    from game.models import Play
    from tests.support import Person, club_words

    dice, host, pupil = random.Random(0), Person(), Person()
    answers = [f"{a}{b}zzz" for a in ascii_lowercase for b in ascii_lowercase][:words]
    club = host.start_club("" if follows_daily else "\n".join(answers), any_letters="on")
    pupil.join(club, "Pupil")
    for number in range(1, members):
        membership.join(Visitor(), club, f"Pupil {number}")
    puzzles = club_words(club)
    if follows_daily:
        puzzles = list(club.edition.dailies.order_by("-date")[:words])
        club.created_at = timezone.now() - timedelta(days=words)
        club.save()
        club.members.update(joined_on=puzzles[-1].date)
    for member in club.members.all():
        turns = [(puzzle, dice.randint(2, 6)) for puzzle in puzzles]
        Play.objects.bulk_create(
            Play(
                player_id=member.player_id,
                puzzle=puzzle,
                guesses="about " * (count - 1) + puzzle.answer,
                guess_count=count,
                outcome="won",
                counts=follows_daily,
            )
            for puzzle, count in turns
        )
        scores.recount(member)
    return host, pupil, club


def pages(host, pupil, club):
    standings = f"/c/{club.link_id}/?scope="
    return {
        "word": (pupil, standings + "word"),
        "week" if club.follows_daily else "list": (pupil, standings + "round"),
        "all time": (pupil, standings + "all"),
        "host’s page": (host, f"/mine/{club.pk}/"),
    }


def milliseconds(person, path):
    started = time.perf_counter()
    response = person.get(path)
    if response.status_code != 200:
        raise SystemExit(f"{path} answered {response.status_code}.")
    return (time.perf_counter() - started) * 1000


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from django.conf import settings
    from django.core.management import call_command

    from tests.support import make_daily, make_english

    settings.ALLOWED_HOSTS = ["testserver"]
    call_command("migrate", verbosity=0)
    for days_ago in range(366):
        make_daily(make_english(), "crane", days_ago)
    for follows_daily in (False, True):
        large, small = (pages(*build(*size, follows_daily=follows_daily)) for size in SIZES)
        for name in large:
            pairs = [
                (milliseconds(*large[name]), milliseconds(*small[name])) for _ in range(ROUNDS)
            ]
            kind = "Daily club" if follows_daily else "Own words"
            result = ratio(f"{kind}: {name}", *zip(*pairs, strict=True), "ms", at_most=5)
            show(*result[:3], "met" if result.is_met else "MISSED", result.detail)


if __name__ == "__main__":
    main()
