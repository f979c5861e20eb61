"""Links and QR codes on a site that is opened on the server's own computer."""

import pytest

from game.common import links
from tests.support import Person, read, soup


@pytest.fixture
def open_pages(english, monkeypatch):
    """Fetch each kind of page that shows a link or a code to other devices."""
    host = Person()
    race = host.start_race("crane")
    host.join(race, "Hal")

    def fetch(path, name, listening_on, card="192.168.1.20"):
        monkeypatch.setattr(links, "private_ip_address", lambda: card)
        server = {"HTTP_HOST": f"{name}:8000", "SERVER_NAME": listening_on, "SERVER_PORT": "8000"}
        return host.get(f"/mine/{race.pk}/{path}", **server)

    return fetch


PAGES = ["", "club/race/", "club/join-code/", "club/members/codes/"]


@pytest.mark.parametrize("name", ["localhost", "127.0.0.1", "[::1]"])
@pytest.mark.parametrize("path", PAGES)
def test_a_server_on_the_network_shows_its_address_there(open_pages, path, name):
    text = read(open_pages(path, name, "0.0.0.0"))
    assert "192.168.1.20:8000/" in text
    assert name not in text


@pytest.mark.parametrize(
    ("listening_on", "advice"), [("127.0.0.1", "--bind 0.0.0.0:8000"), ("0.0.0.0", "HUNCHWORD_URL")]
)
@pytest.mark.parametrize("path", PAGES)
def test_a_link_that_no_phone_can_open_says_how_to_get_one(open_pages, path, listening_on, advice):
    response = open_pages(path, "localhost", listening_on, card=None)
    assert advice in read(response, "[data-local-link]")
    assert not soup(response).select(".qr")


def test_an_address_on_the_network_is_left_alone(open_pages):
    response = open_pages("club/race/", "10.0.0.7", "0.0.0.0")
    assert "10.0.0.7:8000/join" in read(response)
    assert soup(response).select(".qr")
