"""Each browser is shown its own date, on a site whose zone is UTC."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from puzzles.models import Kind, Puzzle
from tests.browser.support import NO_SCRIPT, play
from tests.browser.test_embedding import DAILY, sites, tls  # noqa: F401
from tests.game.daily.zones import AUCKLAND, LOS_ANGELES

pytestmark = pytest.mark.usefixtures("clock", "own_midnight")
# It is 9 am on 11 March in Auckland.
EVENING = datetime(2027, 3, 10, 20, tzinfo=UTC)


@pytest.fixture
def browser_in(visit, clock):
    """Open a blank page whose clock agrees with the server's. It lists the pages that it loads."""

    def browser_in(zone, moment=EVENING, **options):
        page = visit("about:blank", timezone_id=zone, **options)
        set_clocks(clock, page, moment)
        page.loads = []
        page.on(
            "request", lambda sent: sent.is_navigation_request() and page.loads.append(sent.url)
        )
        return page

    return browser_in


def set_clocks(clock, page, moment):
    clock.move_to(moment.astimezone(UTC), tick=False)
    page.clock.set_fixed_time(moment)


def arrive(page, path, heading):
    page.goto(path, wait_until="commit")
    expect(page.locator("h1")).to_contain_text(heading)
    page.wait_for_load_state()


@pytest.mark.parametrize("zone", [AUCKLAND, LOS_ANGELES])
def test_a_week_of_play_at_any_hour_of_ones_own_day_is_a_streak(browser_in, clock, english, zone):
    for day in range(10, 20):
        Puzzle.objects.create(
            kind=Kind.DAILY, language=english, answer="crane", date=date(2027, 3, day)
        )
    # The first visit falls on another date at the site, and the clocks change in Los Angeles.
    hours = [
        (9, 0) if zone == AUCKLAND else (20, 0),
        (0, 1),
        (23, 59),
        (0, 1),
        (23, 59),
        (12, 0),
        (6, 0),
    ]
    page = browser_in(zone)
    for streak, (hour, minute) in enumerate(hours, start=1):
        set_clocks(clock, page, datetime(2027, 3, 10 + streak, hour, minute, tzinfo=ZoneInfo(zone)))
        arrive(page, "/", f"· {10 + streak} Mar")
        play(page, "crane")
        expect(page.locator("[data-stat=streak]")).to_have_text(str(streak))
    assert len(page.loads) == len(hours) + 1
    assert "zone=" not in page.url


def test_a_browser_on_the_sites_date_loads_once_and_knows_its_own_midnight(browser_in):
    page = browser_in(LOS_ANGELES)
    arrive(page, "/", "10 Mar")
    assert len(page.loads) == 1
    expect(page.locator("[data-reveal-in]")).to_have_attribute("data-reveal-in", str(12 * 3600))
    page.goto("/help/")
    expect(page.locator("main")).to_contain_text("midnight, America/Los_Angeles")


def test_without_a_script_it_is_the_sites_date(visit, clock):
    clock.move_to(EVENING, tick=False)
    expect(visit(timezone_id=AUCKLAND, **NO_SCRIPT).locator("h1")).to_contain_text("10 Mar")


def test_a_board_under_way_stays_until_it_is_over(browser_in, daily):
    page, held = browser_in(AUCKLAND), []
    page.route("**/board.js", lambda route: held.append(route), times=1)
    # Without this, the page would wait for its script before it could take a letter.
    page.route("**/", let_it_render_first, times=1)
    page.goto("/", wait_until="commit")
    page.locator("#guess").fill("all")
    held[0].continue_()
    expect(page.locator(".enhanced .draft")).to_have_text("ALL")
    page.keyboard.type("ey\n")
    expect(page.locator("[data-row]")).to_have_count(1)
    arrive(page, "/", "10 Mar")
    play(page, "crane")
    page.wait_for_load_state("networkidle")
    expect(page.locator("[data-stat=streak]")).to_have_text("1")
    assert len(page.loads) == 2
    arrive(page, "/", "11 Mar")


def let_it_render_first(route):
    response = route.fetch()
    route.fulfill(response=response, body=response.text().replace(' blocking="render"', ""))


def test_a_zone_that_the_server_does_not_know_causes_no_loop(browser_in, monkeypatch):
    monkeypatch.setattr("game.identity.days.known_zones", frozenset)
    page = browser_in(AUCKLAND)
    page.goto("/", wait_until="commit")
    expect(page.locator(".enhanced h1:visible")).to_contain_text("10 Mar")
    page.wait_for_load_state("networkidle")
    assert len(page.loads) == 2


@pytest.mark.parametrize("drops_cookies", [False, True])
def test_a_frame_shows_its_browsers_date(browser_in, sites, drops_cookies):  # noqa: F811
    sites.drops_cookies = drops_cookies
    page = browser_in(AUCKLAND, ignore_https_errors=True)
    for _ in range(2):
        page.goto(sites.page("birds", DAILY))
        expect(page.frame_locator("iframe").locator(".enhanced h1")).to_contain_text("11 Mar")
        page.wait_for_load_state("networkidle")
    assert sum(DAILY in url for url in page.loads) == (4 if drops_cookies else 3)
