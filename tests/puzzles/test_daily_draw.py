from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from puzzles.models import Word, WordList
from puzzles.schedule import dailies
from tests.support import make_daily


def days(count):
    return [timezone.localdate() + timedelta(days=n) for n in range(count)]


def test_no_word_repeats_until_the_list_is_used_up(english):
    answers = sorted(Word.objects.answers(english, 5).texts())
    drawn = [dailies.daily_for(english, day).answer for day in days(3 * len(answers))]
    for start in range(0, len(drawn), len(answers)):
        assert sorted(drawn[start : start + len(answers)]) == answers
    assert all(word not in drawn[i + 1 : i + 3] for i, word in enumerate(drawn))


def test_a_day_keeps_its_word_whatever_happens_to_the_lists(english):
    first = dailies.daily_for(english, timezone.localdate())
    english.words.all().delete()
    assert dailies.daily_for(english, timezone.localdate()).answer == first.answer


@pytest.mark.usefixtures("transactional_db")
def test_workers_that_draw_at_once_agree_and_do_not_repeat(english):
    def draw(day):
        try:
            return day, dailies.daily_for(english, day).answer
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        drawn = set(pool.map(draw, days(8) * 3))
    assert len(drawn) == len({word for _, word in drawn}) == 8


def test_a_withdrawn_answer_is_replaced_on_future_dates_but_not_once_begun(english):
    today, blocked, other = (
        make_daily(english, word, days_ago=-n)
        for word, n in [("crane", 0), ("apple", 7), ("abbey", 8)]
    )
    english.puzzles.filter(pk=today.pk).update(is_begun=True)
    english.words.filter(text__in=["crane", "apple"]).update(list=WordList.BLOCKED)
    dailies.replace_withdrawn_answers(english)
    now = dict(english.puzzles.values_list("pk", "answer"))
    assert (now[today.pk], now[other.pk]) == ("crane", "abbey")
    assert now[blocked.pk] not in ("apple", "crane", "abbey")
