import pytest
from playwright.sync_api import expect

from game.models import Player
from tests.browser.support import PHONE, assert_accessible, play

pytestmark = pytest.mark.usefixtures("own_midnight", "daily")


def offer(page):
    return page.get_by_role("button", name="Change it at my midnight")


def finish(page):
    with page.expect_response("**/js/page.js"):
        play(page, "crane")
    page.wait_for_load_state("networkidle")


def test_one_tap_takes_the_browsers_zone(visit):
    page = visit(timezone_id="Asia/Kolkata", **PHONE)
    finish(page)
    expect(offer(page)).to_be_visible()
    assert_accessible(page)
    offer(page).click()
    expect(page.locator("main")).to_contain_text("Your day now begins at midnight in Asia/")
    assert Player.objects.get().time_zone in ("Asia/Kolkata", "Asia/Calcutta")
    page.goto("/settings/")
    expect(page.get_by_label("Time zone")).to_have_value(Player.objects.get().time_zone)
    assert_accessible(page)


def test_it_is_offered_once_and_then_waits_in_settings(visit):
    page = visit(timezone_id="America/New_York")
    finish(page)
    expect(offer(page)).to_be_visible()
    page.reload(wait_until="networkidle")
    expect(offer(page)).to_be_hidden()
    page.goto("/settings/")
    page.get_by_label("Time zone").select_option(label="This device’s (America/New York)")
    page.get_by_role("button", name="Save settings").click()
    expect(page.locator(".flash")).to_contain_text("midnight in America/New York")


def test_a_zone_with_the_sites_midnight_is_not_offered(visit):
    page = visit(timezone_id="Africa/Abidjan")
    finish(page)
    expect(page.locator("[data-offer-zone]")).to_have_count(1)
    expect(offer(page)).to_be_hidden()
