from django.urls import path, re_path

from game.branding import views as branding_views
from game.pages import views

STYLES = r"^look/(?P<version>[0-9a-f]+)-(?P<accent>[0-9a-f]{6}|plain)\.css$"

urlpatterns = [
    path("help/", views.how_to_play, name="help"),
    path("about/", views.about, name="about"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    # static/pages/worker.js builds this URL from the manifest's, so they must share a folder.
    path("service-worker.js", views.service_worker),
    path("favicon.ico", views.favicon),
    re_path(STYLES, branding_views.styles, name="branding_styles"),
    path("look/<str:name>", branding_views.picture, name="picture"),
    path("look/small/<str:name>", branding_views.picture, {"column": "small"}, "small_picture"),
    re_path(r"^(?P<area>[pPcC])/(?P<text>[^/]*/?[\W_]*)$", views.redirect_mangled_link),
]
