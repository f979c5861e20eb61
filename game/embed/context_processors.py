from django.http import HttpRequest

from game.embed.middleware import script_cookie
from game.embed.paths import is_framed
from game.identity.days import ZONE_COOKIE


def frame(request: HttpRequest) -> dict[str, object]:
    if is_framed(request):
        return {"is_framed": True, "zone_cookie": script_cookie(ZONE_COOKIE)}
    return {"is_framed": False}
