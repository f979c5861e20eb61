from tests.game.clubs.conftest import club, host  # noqa: F401
