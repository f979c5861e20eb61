import os
from typing import Any

import django
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest


class Request(WSGIRequest):
    def __init__(self, environ: dict[str, Any]) -> None:
        try:
            super().__init__(environ)
        except (LookupError, ValueError):
            # Django cannot build a request whose Content-Type has a parameter in a bogus charset.
            super().__init__({**environ, "CONTENT_TYPE": ""})


class Handler(WSGIHandler):
    request_class = Request


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
django.setup(set_prefix=False)
application = Handler()
