"""The site's own settings, with one more route."""

from wordle_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.serving.urls"
