from django.urls import path, re_path

from game.players import signin_views, views

urlpatterns = [
    path("mine/", views.mine, name="mine"),
    path("mine/<id:public_id>/", views.manage, name="manage"),
    path("settings/", views.settings, name="settings"),
    path("settings/link/", signin_views.make_link, name="make_link"),
    path("settings/sign-out/", signin_views.sign_out, name="sign_out"),
    path("settings/sign-out-others/", signin_views.sign_out_others, name="sign_out_others"),
    path("settings/data.json", views.download, name="download_data"),
    path("settings/erase/", views.erase, name="erase_data"),
    path("c/<id:link_id>/not-you/", signin_views.not_you, name="club_not_you"),
    path("signin/", signin_views.paste_link, name="paste_link"),
    path("signin/<str:text>/", signin_views.sign_in, name="sign_in"),
    # This pattern catches a mangled link, such as one in capitals or without its last slash.
    re_path(r"^(?:signin|SIGNIN)/(?P<text>.+)$", signin_views.sign_in),
]
