"""gunicorn's threaded worker, made to spend its threads only on requests that have arrived.

The stock worker gives each new connection a thread to wait in, and waits in its main loop for
a closing one, so a few dozen idle connections stall everybody. This leans on the worker's
internals, which is why pyproject.toml holds gunicorn to one major version.
"""

import contextlib
import os
import re
import selectors
import signal
import socket
import sys
import time
from functools import partial
from typing import Any

from gunicorn.workers.gthread import TConn, ThreadWorker

# A request of up to this size gets a thread only once all of it has arrived.
SMALL_REQUEST = 16 * 1024
# A thread waits this long for a silent client to send more of a body or to read a response.
CLIENT_TIMEOUT_SECONDS = 10
LINGER_SECONDS = 5
# A worker waits this long for each connection that it holds, up to ten, before it takes another.
ACCEPT_DELAY_SECONDS = 0.0002
_LENGTH = re.compile(rb"\ncontent-length:[ \t]*(\d{1,9})\s")


def has_arrived(received: bytes) -> bool:
    head, blank_line, body = received.partition(b"\r\n\r\n")
    if not blank_line:
        return len(received) >= SMALL_REQUEST
    head = head.lower() + blank_line
    length = int(stated[1]) if (stated := _LENGTH.search(head)) else 0
    return len(body) >= length or len(head) + length > SMALL_REQUEST or b"\nexpect:" in head


def timeval(seconds: int, sock: socket.socket) -> bytes:
    """Pack a C `struct timeval`. Its size varies on 32-bit systems, so the socket is asked."""
    half = len(sock.getsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, 16)) // 2
    return seconds.to_bytes(half, sys.byteorder) + bytes(half)


class PatientWorker(ThreadWorker):
    # A closed terminal signals the workers too, but whether to stop is the supervisor's decision.
    SIGNALS = tuple(each for each in ThreadWorker.SIGNALS if each != signal.SIGHUP)

    def init_process(self) -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        self.client_timeout = timeval(CLIENT_TIMEOUT_SECONDS, self.sockets[0].sock)
        super().init_process()

    def accept(self, listener: socket.socket) -> None:
        # A busy worker pauses before it accepts. Otherwise the first worker to wake would take a
        # whole burst of connections while the others stay idle.
        if self.cfg.workers > 1:
            time.sleep(ACCEPT_DELAY_SECONDS * min(self.nr_conns, 10))
        super().accept(listener)

    def enqueue_req(self, conn: TConn) -> None:
        if not (conn.parser and conn.parser.unreader.buf.getvalue()) and self._defer_if_incomplete(
            conn
        ):
            return
        conn.data_ready = True
        super().enqueue_req(conn)

    def _defer_if_incomplete(self, conn: TConn) -> bool:
        """Hand a connection back to the poller if its request is still arriving, and say if so."""
        # `awaited` is the number of bytes that the poller waited for.
        awaited = vars(conn).pop("awaited", 0)
        try:
            if awaited > 1:
                conn.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, 1)
            try:
                received = conn.sock.recv(SMALL_REQUEST, socket.MSG_PEEK)
                # Waking with nothing new means that the client has hung up.
                if len(received) < max(1, awaited) or has_arrived(received):
                    return False
                conn.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, len(received) + 1)
            except BlockingIOError:
                received = b""
        except OSError:
            return False
        conn.awaited = len(received) + 1
        conn.set_timeout()
        self.pending_conns.append(conn)
        wake = partial(self.on_pending_socket_readable, conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, wake)
        return True

    def murder_pending(self) -> None:
        if not self.alive or self.ppid != os.getppid():  # The worker is stopping, or orphaned.
            for conn in self.pending_conns:
                conn.timeout = 0
        super().murder_pending()

    def handle(self, conn: TConn) -> Any:
        if not conn.initialized:
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                conn.sock.setsockopt(socket.SOL_SOCKET, option, self.client_timeout)
        keep_alive = super().handle(conn)
        if not keep_alive:
            _linger(conn.sock)
        return keep_alive


def _linger(sock: socket.socket) -> None:
    """Read what a refused client is still sending: closing on it would discard our answer."""
    deadline = time.monotonic() + LINGER_SECONDS
    with contextlib.suppress(OSError):
        sock.shutdown(socket.SHUT_WR)
        sock.settimeout(0.5)
        while sock.recv(2**16) and time.monotonic() < deadline:
            pass
    with contextlib.suppress(OSError):
        # With the reading side shut, gunicorn's main loop does not wait when it closes the socket.
        sock.shutdown(socket.SHUT_RD)
