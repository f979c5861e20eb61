"""A race on real servers: its writes sent together, and a restart in the middle of a round."""

import random
import time
from itertools import combinations_with_replacement

from tests.support import SCRIPT, read
from tests.system.support import at_once
from tests.system.test_every_pair import RECOUNT, STAGGER_SECONDS, TOTALS

UNFINISHED_WHEN_CLOSED = """game_play JOIN game_clubword USING (puzzle_id)
    WHERE is_closed AND guess_count > 0 AND (outcome = 'playing' OR played_at > closes_at)"""
OPEN_TOGETHER = """(SELECT 1 FROM game_clubword WHERE opens_at IS NOT NULL AND NOT is_closed
    GROUP BY list_id HAVING count(*) > 1) lists"""


class Room:
    """CRANE is open. Ann has made no guess, and Bob one."""

    def __init__(self, site, server, seconds=0):
        self.host, self.ann, self.bob, self.cy = (server.browser() for _ in range(4))
        for browser in (self.host, self.ann, self.bob, self.cy):
            browser.get("/join/")
        made = self.host.post(
            "/race/new/", {"add": "on", "words": "crane\notter\nheron", "seconds": seconds}
        )
        self.screen = made.headers["Location"]
        self.code = read(self.host.get(self.screen), "[data-join-code]")
        for browser, name in [(self.ann, "Ann"), (self.bob, "Bob")]:
            joined = browser.post("/join/", {"code": self.code, "nickname": name})
        self.link = joined.headers["Location"]
        self.host.post(self.screen, {"action": "next"})
        self.word = self.ann.get(self.link).headers["Location"]
        assert self.bob.post(self.word, {"guess": "about", "turn": 1}).status == 303
        [(self.member,)] = site.sql("SELECT max(id) FROM game_member")

    def writes(self):
        return {
            "begin": (self.ann, self.word, {"guess": "about", "turn": 1}),
            "win at once": (self.ann, self.word, {"guess": "crane", "turn": 1}),
            "go on": (self.bob, self.word, {"guess": "store", "turn": 2}),
            "win": (self.bob, self.word, {"guess": "crane", "turn": 2}),
            "join": (self.cy, "/join/", {"code": self.code, "nickname": "Cy"}),
            "end": (self.host, self.screen, {"action": "end"}),
            "next": (self.host, self.screen, {"action": "next"}),
            "host plays": (self.host, self.screen, {"action": "play"}),
            "remove": (self.host, self.screen, {"confirm_remove": self.member}),
        }


def test_every_pair_of_a_rounds_writes_leaves_it_whole(new_site, on_either):
    site, dice = new_site(HUNCHWORD_LIMIT_SCALE="1000", **on_either), random.Random(17)
    server = site.serve()

    def send(timed):
        delay, (browser, path, fields) = timed
        time.sleep(delay)
        return browser.post(path, fields).status

    for pair in combinations_with_replacement(Room(site, server).writes(), 2):
        room = Room(site, server)
        timed = [(dice.uniform(0, STAGGER_SECONDS), room.writes()[name]) for name in pair]
        statuses = at_once(send, timed)
        assert 303 in statuses, (pair, statuses)
        assert set(statuses) <= {303, 404, 409}, (pair, statuses, server.log)
        assert room.ann.get(f"{room.link}race/", **SCRIPT).status == 200

    assert sorted(site.sql(TOTALS)) == sorted(site.sql(RECOUNT))
    assert site.count(UNFINISHED_WHEN_CLOSED) == site.count(OPEN_TOGETHER) == 0
    assert "Traceback" not in server.log


def test_another_server_carries_on_a_race(new_site, on_either):
    site = new_site(**on_either)
    first = site.serve()
    room = Room(site, first, seconds=600)
    poll = f"{room.link}race/"
    unchanged = {"If-None-Match": room.ann.get(poll).headers["ETag"]}
    first.stop()
    room.ann.port = room.bob.port = room.host.port = site.serve().port
    assert room.ann.get(poll, **unchanged).status == 304
    for browser, turn in [(room.bob, 2), (room.ann, 1)]:
        browser.post(room.word, {"guess": "crane", "turn": turn})
    assert "You are in place 1, with 6 points." in read(room.ann.get(poll, **unchanged), "#race")
    assert read(room.host.get(room.screen), "[data-answer]") == "CRANE"
