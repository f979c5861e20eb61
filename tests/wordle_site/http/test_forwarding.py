import pytest

from game.common.limits import address_bucket
from wordle_site.http import proxy

PROXY = "127.0.0.1"


@pytest.fixture(autouse=True)
def _not_yet_warned(monkeypatch):
    monkeypatch.setattr(proxy, "_next_warning", 0)


@pytest.mark.parametrize(
    ("proxies", "header", "bucket"),
    [
        (0, "203.0.113.9", PROXY),
        (1, "203.0.113.9", "203.0.113.9"),
        (1, "1.1.1.1, 203.0.113.9", "203.0.113.9"),
        (2, "1.1.1.1,203.0.113.9, 10.0.0.1", "203.0.113.9"),
        (2, "203.0.113.9", PROXY),
        (1, "", PROXY),
        (1, "1.1.1.1, unknown", PROXY),
        (1, "203.0.113.9:5555", "203.0.113.9"),
        (1, "::ffff:203.0.113.9", "203.0.113.9"),
        (1, "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        (1, "[2001:db8:1:2::9]:443", "2001:db8:1:2::/64"),
    ],
)
def test_only_the_trusted_proxies_are_believed(db, client, settings, proxies, header, bucket):
    settings.TRUSTED_PROXIES = proxies
    request = client.get("/manifest.webmanifest", headers={"X-Forwarded-For": header}).wsgi_request
    assert address_bucket(request) == bucket


def test_forwarded_headers_with_no_proxy_set_warn_the_log_once_and_the_admin(
    client, admin_client, caplog
):
    assert "HUNCHWORD_TRUSTED_PROXIES" not in admin_client.get("/admin/").text
    for _ in range(3):
        visit = client.get("/admin/", headers={"X-Forwarded-For": "203.0.113.9"}, follow=True)
        assert "HUNCHWORD_TRUSTED_PROXIES" not in visit.text
    assert caplog.text.count("HUNCHWORD_TRUSTED_PROXIES") == 1
    assert admin_client.get("/admin/").text.count("HUNCHWORD_TRUSTED_PROXIES") == 1


def test_there_is_no_warning_once_the_proxy_is_set(admin_client, settings, caplog):
    settings.TRUSTED_PROXIES = 1
    index = admin_client.get("/admin/", headers={"X-Forwarded-For": "203.0.113.9"})
    assert "HUNCHWORD_TRUSTED_PROXIES" not in index.text + caplog.text


@pytest.mark.parametrize(("proxies", "headers"), [(1, {}), (2, {"X-Forwarded-For": "10.0.0.1"})])
def test_too_few_hops_warn_the_log_once_and_the_admin(
    client, admin_client, settings, caplog, proxies, headers
):
    settings.TRUSTED_PROXIES = proxies
    for _ in range(3):
        client.get("/manifest.webmanifest", headers=headers)
    assert caplog.text.count("fewer addresses") == 1
    index = admin_client.get("/admin/", headers={"X-Forwarded-For": "203.0.113.9, 10.0.0.1"})
    assert index.text.count("fewer addresses") == 1
