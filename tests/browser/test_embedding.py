"""The game in another site's frame. Each name under `localhost` is a site, served over HTTPS."""

import ssl
import subprocess
import threading
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import ThreadedWSGIServer
from django.http import QueryDict
from django.template.loader import render_to_string
from django.test.testcases import QuietWSGIRequestHandler
from playwright.sync_api import expect

from tests.browser.firefox import ENTER, running_firefox
from tests.browser.support import NO_SCRIPT, assert_accessible
from tests.system.support import eventually, program

DAILY = "/embed/daily/en/"
# Firefox's setting for cookies, with the value that it ships with, and the one for "block all".
COOKIES, PARTITION, REFUSE = "network.cookie.cookieBehavior", 5, 2


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    pem = tmp_path_factory.mktemp("tls") / "localhost.pem"
    command = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes"]
    command += ["-subj", "/CN=localhost", "-keyout", pem, "-out", pem.with_suffix(".crt")]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem.with_suffix(".crt"), pem)
    return context


class Server(ThreadedWSGIServer):
    def handle_error(self, request, client_address):
        """A browser drops its first connection, until it is told to trust the certificate."""


@contextmanager
def serving(application, tls):
    with Server(("127.0.0.1", 0), QuietWSGIRequestHandler) as server:
        server.socket = tls.wrap_socket(
            server.socket, server_side=True, do_handshake_on_connect=False
        )
        server.set_app(application)
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


class Sites:
    """The game, and the sites "birds" and "news", which may frame it, and "stranger"."""

    drops_cookies = False

    def __init__(self):
        self.port = self.handler = None

    def origin(self, name):
        return f"https://{name}.localhost:{self.port}"

    def page(self, name, *paths):
        return f"{self.origin(name)}/?{urlencode({'frame': paths}, doseq=True)}"

    def __call__(self, environ, start_response):
        if environ["HTTP_HOST"].startswith("game."):
            if self.drops_cookies:
                environ.pop("HTTP_COOKIE", None)
            return self.handler(environ, start_response)
        frames = [
            render_to_string("embed/snippet.html", {"src": self.origin("game") + path})
            for path in QueryDict(environ["QUERY_STRING"]).getlist("frame")
        ]
        start_response("200 OK", [("Content-Type", "text/html; charset=utf-8")])
        return [f"<!doctype html><title>Birds</title>{''.join(frames)}".encode()]


@pytest.fixture
def sites(settings, transactional_db, daily, tls):
    with serving(sites := Sites(), tls) as sites.port:
        settings.ALLOWED_HOSTS, settings.IS_HTTPS = ["game.localhost", "testserver"], True
        settings.EMBED_ORIGINS = [sites.origin("birds"), sites.origin("news")]
        sites.handler = StaticFilesHandler(WSGIHandler())
        yield sites


@pytest.fixture
def read_page(sites, new_context):
    faults = []

    def read_page(*paths, **options):
        page = new_context(ignore_https_errors=True, **options).new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(sites.page("birds", *paths))
        return page, page.frame_locator("iframe").first

    yield read_page
    assert faults == []


def guess(frame, word):
    frame.locator("h1").click()  # A page does not wait for a lazy frame to load, but this does.
    before = frame.locator("[data-row]").count()
    frame.locator("#guess").press_sequentially(f"{word}\n")
    expect(frame.locator("[data-row]")).to_have_count(before + 1)


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "plain"])
def test_a_game_survives_a_reload_on_the_site_where_it_began(sites, read_page, options):
    page, frame = read_page(DAILY, **options)
    guess(frame, "trace")
    page.reload()
    expect(frame.locator("[data-row]")).to_have_count(1)
    guess(frame, "crane")
    page.reload()
    expect(frame.locator("[data-answer]")).to_have_text("CRANE")
    with page.expect_popup() as popup:
        frame.get_by_role("link", name="Practice").click()
    expect(popup.value).to_have_url(sites.origin("game") + "/practice/")
    page.goto(sites.page("news", DAILY))
    expect(frame.locator("#left")).to_have_text("6 guesses left")


def test_a_frame_leaves_the_focus_alone_until_it_is_clicked(read_page):
    page, frame = read_page(DAILY)
    expect(frame.locator(".enhanced [data-key=q]")).to_be_enabled()
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    frame.locator("h1").click()
    page.keyboard.type("trace\n")
    expect(frame.locator("[data-row]")).to_have_count(1)


def test_a_frame_uses_the_token_that_a_slower_frame_set(read_page):
    _, frame = read_page(DAILY)
    cookie = f"embed_csrftoken={'a' * 32}; Path=/embed/; Secure; SameSite=None; Partitioned"
    kept = frame.locator("h1").evaluate("(_, c) => (document.cookie = c, document.cookie)", cookie)
    assert cookie.partition(";")[0] in kept.split("; ")
    guess(frame, "trace")


def test_a_club_is_played_beside_another_frame(read_page, ann):
    club = ann.start_club("cat - a pet\ndog")
    page, frame = read_page(f"/embed/c/{club.link_id}/", DAILY)
    guess(page.frame_locator("iframe").last, "trace")
    frame.get_by_label("Nickname").fill("Ida")
    frame.get_by_role("button", name="Join and play").click()
    frame.get_by_role("button", name="Show hint").click()
    expect(frame.locator("#notices")).to_contain_text("a pet")
    guess(frame, "cat")
    frame.get_by_role("link", name="Next word").click()
    expect(frame.locator("h1")).to_contain_text("Word 2")


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "plain"])
def test_without_cookies_the_game_is_offered_in_a_new_tab(sites, read_page, options):
    sites.drops_cookies = True
    page, frame = read_page(DAILY, **options)
    expect(frame.get_by_role("heading", name="Cookies are blocked")).to_be_visible()
    expect(frame.locator("[data-board]")).to_be_hidden()
    with page.expect_popup() as popup:
        frame.get_by_role("link", name="Open in a new tab").click()
    expect(popup.value.locator("[data-board]")).to_be_visible()


def test_only_the_named_sites_may_frame_and_only_the_embed_pages(sites, read_page):
    page, frame = read_page(DAILY)
    expect(frame.locator("[data-board]")).to_be_visible()
    for site, path in [("stranger", DAILY), ("birds", "/"), ("birds", "/settings/")]:
        with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
            page.goto(sites.page(site, path))
        expect(frame.locator(".masthead")).to_have_count(0)


def test_a_frames_pages_are_accessible(sites, new_context):
    size = {"width": 320, "height": 620}
    page = new_context(ignore_https_errors=True, viewport=size).new_page()
    for sites.drops_cookies in (False, True):
        page.goto(sites.origin("game") + DAILY)
        assert_accessible(page)


def test_in_firefox(sites, tmp_path):
    with running_firefox(tmp_path, [(COOKIES, PARTITION)]) as firefox:

        def read(site):
            firefox.open(sites.page(site, DAILY))
            eventually(lambda: _frame_has_loaded(firefox), "the frame")

        for turn, word in enumerate(["trace", "crane"]):
            read("birds")
            assert firefox.shows(".enhanced #left", f"{6 - turn} guesses left")
            assert not firefox.evaluate("document.hasFocus()")
            firefox.click("h1")
            firefox.type(word + ENTER)
            assert firefox.shows(f"[data-row]:nth-child({turn + 1})", word[0].upper())
        read("birds")
        assert firefox.shows("[data-answer]", "CRANE")
        read("news")
        assert firefox.shows("#left", "6 guesses left")
        read("stranger")
        assert firefox.evaluate("document.documentURI").startswith("about:neterror?e=cspBlocked")


def test_in_a_firefox_that_refuses_cookies(sites, tmp_path):
    with running_firefox(tmp_path, [(COOKIES, REFUSE)]) as firefox:
        firefox.open(sites.page("birds", DAILY))
        eventually(lambda: _frame_has_loaded(firefox), "the frame")
        assert "Cookies are blocked" in firefox.evaluate("document.body.innerText")
        firefox.click("#no-cookies a")
        eventually(lambda: any("/daily/en/2" in url for url in firefox.tabs()), "the new tab")


def _frame_has_loaded(firefox):
    firefox.enter_frame()
    return firefox.evaluate("document.URL != 'about:blank' && document.readyState == 'complete'")


def test_a_sandboxed_frame_opens_a_new_tab(sites, read_page):
    page, frame = read_page()
    sandbox = "allow-scripts allow-forms allow-same-origin allow-popups"
    page.set_content(f'<iframe sandbox="{sandbox}" src="{sites.origin("game")}{DAILY}"></iframe>')
    with page.expect_popup() as popup:
        frame.locator(".wordmark").click()
    expect(popup.value.locator("#left")).to_have_text("6 guesses left")
