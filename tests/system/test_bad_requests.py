import socket
from contextlib import ExitStack

import pytest

from tests.support import read
from tests.system.site import MISSES
from tests.system.support import DEADLINE

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
UPLOAD = {"Content-Type": "multipart/form-data; boundary=x"}


def connect(server, sent=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), DEADLINE)
    connection.sendall(sent)
    return connection


def status_of(connection):
    return int(connection.recv(4096).split()[1])


@pytest.fixture
def player(shared_server):
    yield shared_server.browser().open_board()
    assert "Internal Server Error" not in shared_server.log


@pytest.mark.parametrize(
    ("start", "rest", "status"),
    [
        (b"", b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n", 200),
        (b"GET / HTTP/1.1\r\nHo", b"st: localhost\r\n\r\n", 200),
        (b"POST /settings/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 3\r\n\r\na", b"=1", 403),
    ],
    ids=["silent", "half a header", "half a body"],
)
def test_idle_connections_do_not_stall_players(shared_server, player, start, rest, status):
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(shared_server, start)) for _ in range(150)]
        assert player.guess(MISSES[0], 1).status == 303
        # Had the guess waited for a thread, it would be because these were timed out first.
        for connection in idle[:3]:
            connection.sendall(rest)
            assert status_of(connection) == status


def test_idle_connections_take_no_threads(new_site):
    server = new_site().serve("--workers", "1")
    with ExitStack() as stack:
        for _ in range(100):
            stack.enter_context(connect(server))
        assert server.health() == 200
        assert server.thread_count() < 8
        assert server.stop() == 0


def test_requests_sent_together_are_all_answered(shared_server):
    ask = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n"
    with connect(shared_server, ask + b"\r\n" + ask + b"Connection: close\r\n\r\n") as connection:
        assert b"".join(iter(lambda: connection.recv(4096), b"")).count(b"200 OK") == 2


@pytest.mark.parametrize("path", ["/settings/", "/clubs/new/", "/admin/login/", "/admin/"])
def test_an_oversized_body_is_refused_before_it_is_sent(shared_server, path):
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000000\r\n\r\n"
    with connect(shared_server, head.encode()) as connection:
        assert status_of(connection) == 413


@pytest.mark.parametrize(("kind", "limit"), [(FORM, "256 kB"), (UPLOAD, "2 MB")])
def test_a_browser_that_sends_it_all_is_told_the_limit(player, kind, limit):
    refused = player.request("POST", player.board_path, bytes(3 * 2**20), kind)
    assert refused.status == 413
    assert limit in read(refused)
    assert player.rows() == []


def test_an_editor_may_send_ten_megabytes(player):
    player.log_in()
    padded = {"name": "Editors", "padding": "x" * 10 * 2**20}
    assert player.post("/admin/auth/user/add/", padded).status == 200


@pytest.mark.parametrize(
    "path",
    ["/%00", "/p/%00/", "/daily/%00/", "/?a=%00", "/%ff%fe/", "/p/%ed%a0%80/", "/" + "a" * 9000],
)
def test_a_malformed_address_gets_a_4xx(player, path):
    assert 400 <= player.get(path).status < 500


@pytest.mark.parametrize(
    "guess", [b"cra%00e", b"cra\0e", b"%ff%fe%fd%fc%fb", b"\xff\xfe\xfd\xfc\xfb"]
)
def test_a_malformed_guess_gets_a_4xx_and_costs_no_turn(player, guess):
    body = f"csrfmiddlewaretoken={player.cookies['csrftoken']}&turn=1&guess=".encode() + guess
    assert 400 <= player.request("POST", player.board_path, body, FORM).status < 500
    assert player.rows() == []


@pytest.mark.parametrize(
    "kind",
    [
        "multipart/form-data",
        "multipart/form-data; boundary=x; charset=rot13",
        "application/x-www-form-urlencoded; charset=utf-16",
        "text/plain; charset*=nonsense''%41",
        "application/json",
    ],
)
def test_a_body_that_is_not_a_form_gets_a_4xx(player, kind):
    response = player.request("POST", player.board_path, b"--x\r\n\xff", {"Content-Type": kind})
    assert 400 <= response.status < 500


@pytest.mark.parametrize(
    "name", ["filename*=nonsense''%41", "filename*=a\0b''%41", 'filename=".."']
)
def test_an_upload_with_a_malformed_name_gets_a_4xx(player, name):
    body = f"--x\r\nContent-Disposition: form-data; name=file; {name}\r\n\r\ncrane\r\n--x--\r\n"
    assert 400 <= player.request("POST", player.board_path, body, UPLOAD).status < 500


@pytest.mark.parametrize(
    "cookies",
    [
        b"hunchword_player=\xff\xfe",
        b'hunchword_player="\\000"; hunchword_settings=....; csrftoken=!',
        b'sessionid="\\000\\000\\000\\000\\000\\000\\000\\000"; messages=x:y:z',
        b';;;=;"=; =',
    ],
)
def test_broken_cookies_are_ignored(player, cookies):
    assert player.get("/", Cookie=cookies).status == 200
    assert player.get("/admin/login/", Cookie=cookies).status == 200


def test_the_log_holds_no_secret_link_or_cookie_and_no_forged_line(shared_server):
    for sent in [
        b"GET /signin/topsecret1/ x HTTP/9\r\n\r\n",
        b"GET /words/SIGNIN/TOPSECRET2/\r\n\r\n",
        b"GET / HTTP/1.1\r\nCookie hunchword_player=topsecret3\r\n\r\n",
        b"GET /\nFORGED HTTP/1.1\r\n\r\n",
        b"GET / HTTP/1.1\r\nlast of all\r\n\r\n",
    ]:
        with connect(shared_server, sent) as connection:
            assert status_of(connection) == 400
    log = shared_server.says("last of all").log
    assert "[hidden]" in log
    assert "topsecret" not in log.lower()
    assert "\nFORGED" not in log
