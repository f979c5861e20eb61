"""A browser without JavaScript, over real sockets, and only ever to loopback."""

import socket
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.support import fields_of, read, rows, soup
from tests.system.support import DEADLINE, PASSWORD


@dataclass
class Response:
    status: int
    headers: HTTPMessage
    content: bytes

    @property
    def text(self):
        return self.content.decode()


class Browser:
    def __init__(self, port, *, home="/", headers=None, tls=None, source="127.0.0.1"):
        self.port, self.home, self.tls, self.source = port, home, tls, source
        self.headers = headers or {}
        self.cookies = {}

    def request(self, method, path, body=None, headers=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookies, **self.headers, **(headers or {})}
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.sock = socket.create_connection(
            ("127.0.0.1", self.port), DEADLINE, (self.source, 0)
        )
        connection.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # As browsers do.
        try:
            if self.tls:
                name = self.headers["Host"]
                connection.sock = self.tls.wrap_socket(connection.sock, server_hostname=name)
            connection.request(method, path, body, headers)
            answer = connection.getresponse()
            response = Response(answer.status, answer.headers, answer.read())
        finally:
            connection.close()
        for header in response.headers.get_all("Set-Cookie", []):
            for name, cookie in SimpleCookie(header).items():
                self.cookies[name] = cookie.coded_value
                if not cookie.value:
                    self.cookies.pop(name, None)
        return response

    def get(self, path=None, **headers):
        return self.request("GET", path or self.home, headers=headers)

    def post(self, path, fields, headers=None):
        fields = {"csrfmiddlewaretoken": self.cookies.get("csrftoken", ""), **fields}
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, urlencode(fields), {**form, **(headers or {})})

    def submit(self, path, **changes):
        """Open a page, and send the form that has these fields."""
        # A list's `add` button is only on its preview, which sending it skips.
        having = "".join(f":has([name={name}])" for name in changes if name != "add")
        form = soup(self.get(path)).select_one(f"form[method=post]{having}")
        return self.post(form.get("action") or path, {**fields_of(form), **changes})

    def open_board(self, path=None):
        """Load a board, so that guesses can follow with one request each."""
        self.board_path = soup(self.get(path)).select_one("#guess-form")["action"]
        return self

    def guess(self, word, turn, headers=None):
        return self.post(self.board_path, {"guess": word, "turn": turn}, headers)

    def rows(self):
        return rows(self.get(self.board_path))

    def create_puzzle(self, answer, **fields):
        """Make a puzzle, and return its owner's page and the link to share."""
        made = self.submit(f"{self.home}create/", answer=answer, **fields)
        assert made.status in (302, 303), read(made)
        page = made.headers["Location"]
        return page, soup(self.get(page)).select_one("[data-share-link]")["href"]

    def log_in(self):
        return self.submit(f"{self.home}admin/login/", username="boss", password=PASSWORD)

    def stats(self):
        figures = soup(self.get(f"{self.home}stats/")).select("[data-stat]")
        return {figure["data-stat"]: int(figure.text.rstrip("%")) for figure in figures}
