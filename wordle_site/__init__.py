"""The Django project: settings, the `hunchword` command, the server and its operations."""

import contextlib
import sys

# pysqlite3 is the `sqlite3` module with a recent SQLite inside. It is installed on the platforms
# for which it has a wheel. Django imports `sqlite3` by name, so the swap must come before it
# does, and every way of starting the site imports this package first, for its settings.
with contextlib.suppress(ModuleNotFoundError):
    import pysqlite3

    sys.modules["sqlite3"] = pysqlite3
    sys.modules["sqlite3.dbapi2"] = pysqlite3.dbapi2
