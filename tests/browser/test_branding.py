import pytest
from playwright.sync_api import expect

from tests.branding import PAGE, Owner, birds, cut_out, plain
from tests.browser.support import PHONE, assert_accessible, play

LONG_NAME = "The Lower Wharfedale Birdwatchers’ Words"
TILES = """() => [...document.querySelectorAll("[data-state], [data-key]")].map((tile) => {
    const style = getComputedStyle(tile); return [style.color, style.backgroundColor]; })"""


@pytest.mark.parametrize("size", [(1600, 200), (120, 600)], ids=["wide", "tall"])
def test_any_branding_leaves_a_small_phone_its_whole_board_and_the_tiles_colours(
    visit, daily, size
):
    page = visit(**PHONE, reduced_motion="reduce")
    play(page, "reach")
    page.reload()
    tiles = page.evaluate(TILES)
    Owner().dress(**birds() | {"name": LONG_NAME, "accent": "gold", "logo": cut_out("navy", size)})
    page.reload()
    assert page.evaluate(TILES) == tiles
    expect(page.locator("[data-key=enter]")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.goto("/about/")
    assert_accessible(page)


def test_an_owner_previews_branding_and_saves_it(visit, daily):
    session = Owner().cookies["sessionid"].value
    page = visit("/help/")
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": page.url[:-5]}])
    page.goto(PAGE)
    page.get_by_label("Accent colour").fill("navy")
    page.get_by_label("Logo:").set_input_files({"name": "a", "mimeType": "", "buffer": plain()})
    page.get_by_role("button", name="Preview", exact=True).click()
    sample = page.frame_locator("[title='The light theme']")
    expect(sample.locator(".primary")).to_have_css("background-color", "rgb(0, 0, 128)")
    expect(sample.locator("img")).to_have_js_property("naturalWidth", 80)
    page.get_by_role("button", name="Save this branding").click()
    expect(page.locator(".messagelist .success")).to_be_visible()
    page.goto("/")
    expect(page.locator(".wordmark img")).to_have_js_property("naturalWidth", 80)


def test_the_branding_page_passes_axe(visit, daily):
    owner = Owner()
    owner.dress(**birds())
    page = visit("/help/", bypass_csp=True, **PHONE)  # axe copies the admin's styles into the page.
    session = owner.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": page.url[:-5]}])
    page.goto(PAGE)
    assert_accessible(page)
