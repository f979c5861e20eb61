from django.http import HttpRequest
from django.utils.functional import lazy

from game.web import looks
from game.web.cookies import script_cookie
from game.web.days import ZONE_COOKIE
from game.web.preferences import Preferences

_site_name = lazy(lambda request: looks.current(request).name, str)


def site(request: HttpRequest) -> dict[str, object]:
    """The look is read only if the page shows it, and no page fails for want of it."""
    return {
        "look": lambda: looks.current(request),
        "site_name": _site_name(request),
        "preferences": Preferences.of(request),
        "zone_cookie": script_cookie(ZONE_COOKIE),
    }
