"""One round of load from wrk."""

import math
import subprocess
from pathlib import Path
from typing import NamedTuple

CONNECTIONS = 16
PATIENCE_SECONDS = 15
SCRIPT = Path(__file__).with_name("replay.lua")


class Round(NamedTuple):
    accepted: int
    # Requests that got another status, or no answer.
    errors: int
    per_second: float
    p99_ms: float


def replay(server, requests, seconds, *, status=200, repeat=False):
    """Send the requests until the time is up or, unless they repeat, until none is left."""
    file = server.folder.with_suffix(".requests")
    file.write_bytes(b"".join(request + b"\0" for request in requests))
    limit = f"{math.ceil(seconds) + PATIENCE_SECONDS}s"
    options = ["-t1", f"-c{CONNECTIONS}", "-d", limit, "--timeout", limit, "-s", SCRIPT]
    arguments = [file, str(seconds), str(status), "repeat" if repeat else "once"]
    output = subprocess.check_output(
        ["wrk", *options, f"http://{server.host}/", "--", *arguments], text=True
    )
    sent, accepted, elapsed, p99 = map(float, output.splitlines()[-1].split())
    if not accepted:
        raise SystemExit(f"No request was answered with {status}:\n{output}")
    return Round(int(accepted), int(sent - accepted), accepted / elapsed, p99 / 1000)
