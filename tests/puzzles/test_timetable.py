from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from puzzles.schedule.dailies import Turn, turns
from puzzles.schedule.timetable import DAY, Timetable

dates = st.dates(date(2027, 1, 1), date(2027, 4, 1))
weekdays = st.sets(st.integers(0, 6), max_size=6)
changes = st.dictionaries(dates.map(str), weekdays, max_size=4)
DAYS = [date(2027, 3, 1) + n * DAY for n in range(7)]


@given(weekdays, changes, dates, dates)
def test_counting_and_stepping_agree_with_visiting_each_day(days_off, changes, first, last):
    timetable = Timetable(days_off, changes)
    days = timetable.days(first, last)
    assert timetable.count(first, last) == len(days)
    if days:
        assert timetable.step(first - DAY, len(days)) == days[-1]
        assert timetable.step(last + DAY, -len(days)) == days[0]


def played(fixed):
    found = turns("abc", DAYS, {DAYS[index]: Turn(*turn) for index, turn in fixed.items()})
    return " ".join(f"{answer}{cycle}" for answer, cycle in found)


def test_a_list_comes_round():
    assert played({}) == "a0 b0 c0 a1 b1 c1 a2"


def test_a_word_that_is_set_has_its_turn_on_that_day():
    assert played({2: ("a", None)}) == "b0 c0 a0 a1 b1 c1 a2"
    assert played({5: ("a", None)}) == "a0 b0 c0 b1 c1 a1 a2"


def test_a_word_that_has_left_the_list_keeps_its_day():
    assert played({0: ("x", 0)}) == "x0 a0 b0 c0 a1 b1 c1"
