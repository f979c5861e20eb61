"""A script on another site reads a daily's feed."""

import pytest

from tests.support import Person

ORIGIN = {"Origin": "https://news.example"}
pytestmark = pytest.mark.parametrize("path", ["/daily/en/today.json", "/daily/en/feed.atom"])


def test_any_site_may_read_it_and_ask_whether_it_has_changed(daily, path):
    first = Person().get(path, headers=ORIGIN)
    again = Person().get(path, headers={**ORIGIN, "If-None-Match": first["ETag"]})
    assert (first.status_code, again.status_code) == (200, 304)
    for response in (first, again):
        assert response["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response


def test_a_script_may_add_headers(daily, path):
    response = Person().options(path, headers={**ORIGIN, "Access-Control-Request-Method": "GET"})
    assert response.status_code == 204
    assert (
        response["Access-Control-Allow-Origin"] == response["Access-Control-Allow-Headers"] == "*"
    )
