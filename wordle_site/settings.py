"""Every setting, read from the environment."""

from pathlib import Path

import environ
from csp.constants import NONE, SELF
from platformdirs import user_data_path

from wordle_site.secret import kept_secret

env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
IN_CHECKOUT = (PACKAGE_DIR.parent / "manage.py").exists()
# A wheel carries templates/ and static/ inside this package.
ASSET_DIR = PACKAGE_DIR.parent if IN_CHECKOUT else PACKAGE_DIR

DATA_DIR = Path(
    env.str("HUNCHWORD_DATA_DIR", "")
    or (PACKAGE_DIR.parent / "data" if IN_CHECKOUT else user_data_path("hunchword"))
).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

DEBUG = env.bool("HUNCHWORD_DEBUG", False)
SECRET_KEY = env.str("HUNCHWORD_SECRET_KEY", "") or kept_secret(DATA_DIR / "secret_key")
SITE_NAME = env.str("HUNCHWORD_SITE_NAME", "Hunchword")
# Scheme and host of HUNCHWORD_URL, without its path. Empty: links use the request's host.
PUBLIC_ORIGIN = ""
LIMIT_SCALE = env.float("HUNCHWORD_LIMIT_SCALE", 1.0)
TIME_ZONE = env.str("HUNCHWORD_TIME_ZONE", "UTC")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

INSTALLED_APPS = [
    "wordle_site",
    "game",
    "puzzles",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "game.middleware.VisitorMiddleware",
]

ROOT_URLCONF = "wordle_site.urls"
WSGI_APPLICATION = "wordle_site.wsgi.application"
CSRF_FAILURE_VIEW = "game.views.errors.csrf_failure"
# Players have no session, so a notice must never fall back to one.
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSET_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "game.context_processors.site",
            ],
        },
    },
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "hunchword.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that later writes fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 5,
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
            ),
        },
    }
}

CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"},
    "counters": {
        "BACKEND": "wordle_site.counters.SQLiteCounters",
        "LOCATION": str(DATA_DIR / "counters.sqlite3"),
    },
}
RATELIMIT_USE_CACHE = "counters"

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

LANGUAGE_CODE = "en-gb"
USE_I18N = False

STATIC_URL = "static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ASSET_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
