"""Chromium, without what Safari 14.1 lacks. That is the oldest browser that the manual names."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, key, play

pytestmark = pytest.mark.usefixtures("daily")

WITHOUT_NEWER_FUNCTIONS = """
    for (const type of [Array, String]) delete type.prototype.at;
    delete Array.prototype.findLast;
    delete Array.prototype.toSorted;
    delete SubmitEvent.prototype.submitter;
    delete HTMLFormElement.prototype.requestSubmit;
    delete AbortSignal.timeout;
    delete Object.hasOwn;
    delete window.structuredClone;
"""


def test_a_whole_game_is_played_without_newer_functions(visit):
    page = visit("/help/", **PHONE)
    page.add_init_script(WITHOUT_NEWER_FUNCTIONS)
    page.goto("/")
    for name in (*"trace", "enter"):
        key(page, name).tap()
    expect(page.locator("#status")).to_contain_text("Guess 1, TRACE")
    key(page, "q").press("ArrowLeft")
    expect(key(page, "delete")).to_be_focused()
    play(page, "crane")
    expect(page.get_by_role("button", name="Copy result")).to_be_visible()


def test_an_even_older_browser_gets_the_plain_form(visit):
    page = visit("/help/", **PHONE)
    page.add_init_script("CSS.supports = () => false")
    page.goto("/")
    page.locator("#guess").fill("trace")
    with page.expect_navigation():
        page.get_by_role("button", name="Guess").tap()
    expect(page.locator("[data-row] .row")).to_have_text(["TRACE"])
