from django.urls import path, re_path

from game import converters
from game.views import board, pages, preferences, stats, stray_links

converters.register()

urlpatterns = [
    path("", board.daily, name="home"),
    path("p/<id:puzzle_id>/", board.puzzle, name="puzzle"),
    path("daily/<slug:code>/", board.daily, name="daily"),
    path("daily/<slug:code>/<date:day>/", board.daily, name="past_daily"),
    path("stats/", stats.stats, name="stats"),
    path("settings/", preferences.edit, name="settings"),
    path("help/", pages.how_to_play, name="help"),
    path("about/", pages.about, name="about"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("favicon.ico", pages.favicon),
    re_path(r"^(?P<area>[pPcC])/(?P<text>[^/]*/?[\W_]*)$", stray_links.tidy),
]
