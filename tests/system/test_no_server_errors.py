"""A seeded property: whatever is sent to a public route or field, the answer is never a 5xx.

For a longer search, set FUZZ_ROUNDS to 20, say, or FUZZ_SEED to any other text.
"""

import os
from random import Random
from urllib.parse import urlencode, urlsplit

from tests.support import soup
from tests.system import fuzzing
from tests.system.fuzzing import Survey, awkward
from tests.system.site import MISSES

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "2"))
SEED = os.environ.get("FUZZ_SEED", "hunchword")
# What the other fields hold while one is tried, so that a request gets past them.
SOUND = {
    "answer": "crane",
    "guess": "qqqqq",
    "name": "Club",
    "nickname": "Cy",
    "words": "apple",
    "add": "on",
}
# These go last, since they take away what the other routes need.
DESTRUCTIVE = ["not-you", "leave", "remove", "replace", "delete", "signin", "sign-out", "erase"]


def populate(site, server):
    """A host and a member with something of every kind, and where each of them has been."""
    site.sql("UPDATE puzzles_language SET first_day = '2020-01-01'")  # So there is an archive.
    host, member = server.browser().open_board(), server.browser().open_board()
    assert host.guess(site.daily_answer(), 1).status == member.guess(MISSES[0], 1).status == 303
    puzzle = urlsplit(host.create_puzzle("otter", hint="It swims")[1]).path
    assert member.open_board(puzzle).guess(MISSES[0], 1).status == 303
    manage = host.submit("/clubs/new/", name="Year 5", add="on", words="heron\nstork").headers[
        "Location"
    ]
    club = urlsplit(soup(host.get(manage)).select_one("[data-share-link]")["href"]).path
    assert member.submit(club, nickname="Bobby").status == 303
    ((word,),) = site.sql("SELECT id FROM puzzles_puzzle WHERE answer = 'heron' AND kind = 'club'")
    assert member.open_board(f"/p/{word}/").guess("heron", 1).status == 303
    link = soup(host.submit("/settings/link/")).select_one("[data-signin-link]")["href"]
    return {
        server.browser(): ["/", puzzle, club, "/admin/login/", urlsplit(link).path],
        member: ["/", puzzle, club, f"/p/{word}/"],
        host: ["/", "/mine/", manage],
    }


def requests_for(route, survey, random):
    """Yields a method, a path, form fields and files."""
    for _ in range(ROUNDS):
        path = fuzzing.some_path(random, route, survey)
        yield random.choice(["GET", "HEAD", "PUT", "OPTIONS"]), path, None, None
        for name in sorted(survey.queries[route]):
            for _ in range(3):
                yield "GET", f"{path}?{urlencode({name: awkward(random)})}", None, None
        for action, fields, kinds in survey.forms[route].values():
            for name in sorted(kinds.keys() - {"csrfmiddlewaretoken"}):
                sound = {key: value or SOUND.get(key, "") for key, value in fields.items()}
                for _ in range(2):
                    if kinds[name] == "file":
                        files = {name: random.choice(fuzzing.FILES)}
                        yield "POST", action, {**sound, "words": ""}, files
                    else:
                        yield "POST", action, {**sound, name: awkward(random)}, None
        yield "POST", path, {}, None


def send(browser, method, path, fields, files):
    if fields is None:
        return browser.request(method, path)
    fields["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
    if files:
        return browser.request(method, path, *fuzzing.multipart(fields, files))
    return browser.post(path, fields)


def destructiveness(route):
    rank = max((n for n, word in enumerate(DESTRUCTIVE, 1) if word in route), default=0)
    return rank, -len(route)


def test_no_request_to_a_public_route_or_field_is_a_server_error(new_site, on_either):
    site = new_site(HUNCHWORD_LIMIT_SCALE="1000", **on_either)
    server = site.serve()
    surveys = {who: Survey(who, starts) for who, starts in populate(site, server).items()}
    cookies = {who: dict(who.cookies) for who in surveys}
    faults, sent = [], set()
    for route in sorted([*fuzzing.public_routes(), "admin/login/"], key=destructiveness):
        for number, (browser, survey) in enumerate(surveys.items()):
            random = Random(f"{SEED} {route} {number}")
            for request in requests_for(route, survey, random):
                browser.cookies = dict(cookies[browser])
                sent.update(request[2] or ())
                if (status := send(browser, *request).status) >= 500:
                    faults.append(f"{status} {str(request)[:400]}")
    assert not faults, "\n".join([*faults, server.log[-6000:]])
    assert sent >= {"guess", "turn", "answer", "hint", "words", "nickname", "theme", "password"}
