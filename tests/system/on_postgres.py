"""`make test-postgres`: the suite on a private PostgreSQL and Redis.

Browser tests gain nothing from it, and system tests cover both databases in any run.
"""

import os
import subprocess
import sys

from tests.system.services import Postgres, Redis

if __name__ == "__main__":
    with Postgres() as postgres, Redis() as redis:
        stores = {"DATABASE_URL": postgres.new_database(), "TEST_REDIS_URL": redis.url}
        pytest = [sys.executable, "-m", "pytest", "--ignore=tests/browser", "--ignore=tests/system"]
        sys.exit(subprocess.call([*pytest, *sys.argv[1:]], env={**os.environ, **stores}))
