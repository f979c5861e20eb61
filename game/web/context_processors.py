from django.http import HttpRequest

from game.web import looks
from game.web.cookies import script_cookie
from game.web.days import ZONE_COOKIE
from game.web.preferences import Preferences


def site(request: HttpRequest) -> dict[str, object]:
    look = looks.current(request)
    return {
        "look": look,
        "site_name": look.name,
        "preferences": Preferences.of(request),
        "zone_cookie": script_cookie(ZONE_COOKIE),
    }
