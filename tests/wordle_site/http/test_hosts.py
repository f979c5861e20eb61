import pytest

from wordle_site.server import sockets

pytestmark = pytest.mark.usefixtures("daily")


@pytest.mark.parametrize("host", ["games.example", "192.168.1.5.example", "8.8.8.8", "a b", ""])
def test_an_unknown_host_is_told_which_setting_to_change(client, host):
    response = client.get("/", headers={"Host": host})
    assert response.status_code == 400
    assert "HUNCHWORD_URL" in response.text


@pytest.mark.parametrize("host", ["192.168.1.5:8000", "10.0.0.7", "[fd00::5]:8000"])
def test_a_phone_on_the_same_network_can_play_and_share(ann, daily, host):
    ann.defaults["HTTP_HOST"] = host
    assert f"http://{host}/" in ann.play(daily, "crane").text


def test_a_site_with_a_public_address_answers_to_no_other(client, settings):
    settings.PUBLIC_ORIGIN = "https://games.example"
    assert client.get("/", headers={"Host": "192.168.1.5"}).status_code == 400


def test_the_health_check_needs_neither_the_host_nor_the_prefix_nor_https(client, settings):
    settings.PUBLIC_ORIGIN, settings.PUBLIC_PREFIX = "https://games.example", "/words"
    settings.SECURE_SSL_REDIRECT = settings.IS_HTTPS = True
    for path in ("/healthz", "/words/healthz"):
        response = client.get(path, headers={"Host": "container:8000"})
        assert (response.status_code, response.text) == (200, "ok\n")
        assert not response.cookies


def test_the_health_check_takes_no_post(client):
    assert client.post("/healthz").status_code == 405


def test_listening_everywhere_prints_addresses_that_can_be_typed():
    here, *others = sockets.site_urls("0.0.0.0", 8000)
    assert here == "http://127.0.0.1:8000/"
    assert not [address for address in others if "0.0.0.0" in address or "127." in address]
    assert sockets.site_urls("::1", 8000) == ["http://[::1]:8000/"]


@pytest.mark.parametrize(
    ("host", "status"),
    [("LocalHost.:8000", 200), ("[::1]:8000", 200), ("*", 400), ("[2606:4700::1]", 400)],
)
def test_a_host_is_judged_without_its_case_port_or_final_dot(client, host, status):
    assert client.get("/", headers={"Host": host}).status_code == status
