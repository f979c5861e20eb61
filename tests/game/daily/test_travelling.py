"""Seeded journeys through zones, changes of the clocks, the date line and the admin's switch."""

import random
from datetime import timedelta

import pytest

from game.daily.streaks import daily_stats
from game.daily.views import open_daily
from game.identity.days import known_zones
from game.identity.visitors import Visitor
from game.play.guessing import submit_guess
from puzzles.models import SiteOptions

ZONES = sorted(known_zones()) + ["Pacific/Kiritimati", "Pacific/Pago_Pago"] * 200


@pytest.mark.parametrize("seed", range(4))
def test_whoever_wins_what_the_pages_offer_keeps_a_streak(clock, english, own_midnight, seed):
    chance, token, won = random.Random(seed), Visitor().token, set()
    for _ in range(40):
        clock.shift(timedelta(minutes=chance.randrange(20 * 60)))
        if chance.random() < 0.2:
            options = SiteOptions.current()
            options.switch_own_midnight(not options.own_midnight)
        visitor = Visitor(token, chance.choice(ZONES))
        assert visitor.today in visitor.days.open_dates
        while day := daily_stats(visitor, english).last_chance or (
            visitor.today not in won and visitor.today
        ):
            game, _languages = open_daily(visitor, "en", day)
            submit_guess(game, game.puzzle.answer, "1", hard_mode=False)
            assert game.play.counts
            won.add(day)
        assert daily_stats(visitor, english).streak == len(won)
