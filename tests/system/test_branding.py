from pathlib import Path

from tests.support import read, soup

DRESS = """
from tests.branding import *
from game.branding.images import store
SiteBranding(pk=1, name="Bird Words", logo=store(uploads(a=plain())["a-file"], "logo")).save()
"""


def worn_at(server):
    browser = server.browser()
    page = browser.get("/")
    return read(page, ".wordmark"), browser.get(soup(page).select_one("img")["src"]).content


def test_the_branding_needs_no_restart_and_survives_a_restore_and_a_move(
    new_site, postgres, tmp_path
):
    site = new_site()
    server = site.serve("--workers", "2")
    assert read(server.browser().get("/"), ".wordmark") == "Hunchword"
    site.do("shell", "-c", DRESS)
    (worn,) = {worn_at(server) for _ in range(6)}
    assert (worn[0], worn[1][8:12]) == ("Bird Words", b"WEBP")
    if Path("/proc/self/maps").exists():
        assert server.workers()
        for worker in server.workers():
            assert "/PIL/" not in Path(f"/proc/{worker}/maps").read_text()
    site.do("backup", tmp_path / "backup")
    server.stop()

    restored, url = new_site(), postgres.new_database()
    restored.do("restore", tmp_path / "backup", "--noinput")
    restored.do("move_to_postgres", DATABASE_URL=url)
    moved = new_site(DATABASE_URL=url, HUNCHWORD_SITE_NAME="Hunchword")
    assert worn_at(moved.serve()) == ("Hunchword", worn[1])
