"""With players' own midnights, whatever covers today's word covers every date that is open."""

from datetime import UTC, datetime, timedelta

import pytest

from game.models import Report
from puzzles import missed
from tests.admin.support import (
    LISTS,
    day_page,
    figures,
    list_of,
    notices,
    scheduled,
    texts,
    word_page,
)
from tests.support import make_custom, make_daily, mentions, read

MONTH = "/admin/puzzles/daily/"


@pytest.fixture(autouse=True)
def dailies(clock, english, own_midnight):
    """At 11:00 UTC, yesterday is still open in the far west and tomorrow in the far east."""
    clock.move_to(datetime(2027, 3, 10, 11, tzinfo=UTC), tick=False)
    words = {2: "store", 1: "abbey", 0: "crane", -1: "erase"}
    return {word: make_daily(english, word, days_ago) for days_ago, word in words.items()}


def test_the_calendar_covers_yesterday_until_it_has_ended_everywhere(editor, clock):
    assert texts(editor.get(MONTH), "[data-word]") == ["STORE"]
    assert not mentions(editor.get(day_page(-1)), "abbey")
    assert "9 March" not in notices(editor.send(day_page(5), do="set", word="abbey"))
    clock.shift(timedelta(hours=1))
    assert texts(editor.get(MONTH), "[data-word]") == ["STORE", "ABBEY"]


def test_the_lists_do_not_mark_an_open_word_as_used(editor):
    assert editor.listed("answers", "?used=yes") == ["store"]
    assert "March" not in read(editor.get(word_page("abbey")))
    assert "March" not in read(editor.get(LISTS["answers"] + "?q=abbey"))
    left = int(figures(editor.get("/admin/"))["days-left"])
    editor.act("answers", "move_to_guesses", "abbey")
    assert int(figures(editor.get("/admin/"))["days-left"]) == left - 1


def test_a_report_that_holds_any_open_word_is_covered(editor, english):
    puzzle = make_custom(english, "apple")
    for word in ("store", "abbey", "crane", "erase"):
        Report.objects.create(puzzle_set=puzzle.puzzle_set, reason=f"It is {word}")
    reasons = texts(editor.get(f"/admin/game/report/puzzle/{puzzle.pk}/"), "[data-reports] td")
    assert [reason for reason in reasons if "Covered" not in reason] == ["It is store"]


def test_near_misses_wait_until_their_date_has_ended_everywhere(english, dailies, clock):
    def shown():
        return {word.text for word in missed.most_missed()}

    for word, answer in [("stork", "store"), ("abbez", "abbey"), ("erame", "erase")] * 2:
        missed.record(english, word, dailies[answer])
    assert shown() == {"stork"}
    clock.shift(timedelta(days=2))
    assert shown() == {"stork", "abbez"}
    clock.shift(timedelta(hours=1))
    assert shown() == {"stork", "abbez", "erame"}


def test_a_near_miss_on_the_board_is_held_back(editor, dailies, ann):
    for word in ("crame", "zingy"):
        assert ann.guess(dailies["crane"], word).status_code == 422
    assert texts(editor.get("/admin/puzzles/missedword/"), ".decisions th a") == ["zingy"]


def test_every_open_date_loses_a_withdrawn_word_unless_it_is_begun(editor, dailies, ann):
    ann.play(dailies["crane"], "about")
    editor.act("answers", "move_to_blocked", "store abbey crane erase")
    after = scheduled()
    assert (after[-2], after[0]) == ("store", "crane")
    assert (list_of(after[-1]), list_of(after[1])) == ("answers", "answers")
