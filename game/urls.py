from django.urls import include, path

from game.apps import KIND_FOLDERS
from game.common import converters

converters.register()

# The busiest first. `pages` comes last, as it catches links that were damaged on their way here.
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
