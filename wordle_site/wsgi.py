"""For `runserver`. `serve` builds the application itself."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
application = get_wsgi_application()
