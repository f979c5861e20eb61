from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("game.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "game.common.errors.bad_request"
handler403 = "game.common.errors.forbidden"
handler404 = "game.common.errors.not_found"
handler500 = "game.common.errors.server_error"
