"""Put uv in .tools/, with nothing but Python. The Makefile runs this when uv is missing."""

import hashlib
import subprocess
import sys
import urllib.request
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"


def locked_pip() -> Path:
    """Download pip's wheel, which runs without installing. Debian's Python has no pip."""
    import tomllib

    packages = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    (wheel,) = next(package for package in packages if package["name"] == "pip")["wheels"]
    with urllib.request.urlopen(wheel["url"], timeout=60) as response:
        content = response.read()
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != wheel["hash"]:
        sys.exit("The download of pip does not match uv.lock.")
    TOOLS.mkdir(exist_ok=True)
    (TOOLS / "pip.whl").write_bytes(content)
    return TOOLS / "pip.whl" / "pip"


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything has checked)
        sys.exit("Hunchword needs Python 3.11 or later. Name one with: make PYTHON=python3.11")
    print("Fetching uv into .tools/…", flush=True)
    pip = ["-m", "pip"] if find_spec("pip") else [str(locked_pip())]
    install = ["install", "--quiet", "--upgrade", "--target", str(TOOLS), "uv"]
    sys.exit(subprocess.call([sys.executable, *pip, *install]))


if __name__ == "__main__":
    main()
