from pathlib import Path

from tests.support import soup


def address_in(page):
    (tag,) = soup(page).select("head [property='og:url']")
    return tag["content"]


def test_a_board_names_its_own_address_without_the_query(daily, ann, settings):
    assert address_in(ann.get("/?token=topsecret")) == "http://testserver/"
    settings.PUBLIC_ORIGIN = "https://games.example"
    assert address_in(ann.get("/daily/en/")) == "https://games.example/daily/en/"


def test_every_template_with_a_preview_names_its_address(settings):
    sources = {
        file: file.read_text() for file in Path(settings.ASSET_DIR).glob("templates/*/*.html")
    }
    with_preview = {file for file, source in sources.items() if "og:title" in source}
    assert {file.name for file in with_preview} >= {"page.html", "club.html"}
    assert [file for file in with_preview if "_preview_url.html" not in sources[file]] == []
