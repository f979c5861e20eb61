from django.http import HttpRequest

from game import branding
from game.common.cookies import script_cookie
from game.identity.days import ZONE_COOKIE
from game.identity.preferences import Preferences


def site(request: HttpRequest) -> dict[str, object]:
    look = branding.current(request)
    return {
        "look": look,
        "site_name": look.name,
        "preferences": Preferences.of(request),
        "zone_cookie": script_cookie(ZONE_COOKIE),
    }
