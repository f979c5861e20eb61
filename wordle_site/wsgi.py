import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

# RFC 2231 lets a parameter name its own encoding, as in charset*=utf-8''text. No browser does.
ENCODED_PARAMETER = re.compile(r";[^;=]*\*")

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
django_application = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # An unknown encoding would make Django raise an error before any middleware can answer.
    if ENCODED_PARAMETER.search(environ.get("CONTENT_TYPE", "")):
        environ["CONTENT_TYPE"] = ""
    return django_application(environ, start_response)
