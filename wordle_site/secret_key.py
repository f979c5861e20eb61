"""The secret key that a site generates once and keeps."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path

from wordle_site.environment import BadSetting
from wordle_site.operations.backups import flush


def read_or_create_key(path: Path) -> str:
    if not path.exists():
        if not os.access(path.parent, os.W_OK):
            return ""  # Only `backup` runs on a read-only folder, and it signs nothing.
        # A finished file is hard-linked into place atomically, so processes that start together all
        # read the same key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            flush(draft.name)
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    if secret := path.read_text().strip():
        return secret
    raise BadSetting(f"{path} is empty: put the key back, or delete the file to get a new one.")
