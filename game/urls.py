from django.urls import include, path

from game.apps import KIND_FOLDERS
from game.common import converters

converters.register()

# The busiest URLs come first. `pages` comes last, because it has a catch-all for mangled links.
FEATURES = [
    "play",
    *KIND_FOLDERS,
    "races",
    "stats",
    "review",
    "players",
    "moderation",
    "embed",
    "pages",
]

urlpatterns = [path("", include(f"game.{feature}.urls")) for feature in FEATURES]
