from django.contrib.messages import get_messages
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
        # Merely looping over an empty store would make the response clear its cookie.
        "messages": get_messages(request) or (),
        "preferences": Preferences.of(request),
        "zone_cookie": script_cookie(ZONE_COOKIE),
    }
