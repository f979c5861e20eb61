"""The /healthz view, which says whether a guess could be stored now."""

import logging

from django.db import Error, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.common.refusals import Unavailable
from game.models import Play
from wordle_site.operations import database

logger = logging.getLogger(__name__)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    if problem := _problem():
        headers = {"Retry-After": str(Unavailable.retry_after)}
        return HttpResponse(f"{problem}\n", "text/plain", status=503, headers=headers)
    return HttpResponse("ok\n", "text/plain")


def _problem() -> str | None:
    if database.is_disk_full():
        logger.error("The disk that holds the database is full.")
        return "disk full"
    try:
        # A locked or read-only database still answers reads, so this writes, but changes nothing.
        with transaction.atomic(), connection.cursor() as cursor:
            Play.objects.filter(pk=0).update(guess_count=0)
            if database.sqlite_file():
                cursor.execute("PRAGMA user_version = 0")
    except Error as error:
        logger.error("The database is unavailable: %s", database.describe(error))
        database.drop_pooled_connections()
        return "database unavailable"
    return None
