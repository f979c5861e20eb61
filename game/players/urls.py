from django.urls import path, re_path

from game.players.views import mine, personal_data, preferences, signin

urlpatterns = [
    path("mine/", mine.mine, name="mine"),
    path("mine/<id:public_id>/", mine.manage, name="manage"),
    path("settings/", preferences.edit, name="settings"),
    path("settings/link/", signin.make_link, name="make_link"),
    path("settings/sign-out/", signin.sign_out, name="sign_out"),
    path("settings/sign-out-others/", signin.sign_out_others, name="sign_out_others"),
    path("settings/data.json", personal_data.download, name="download_data"),
    path("settings/erase/", personal_data.erase, name="erase_data"),
    path("c/<id:link_id>/not-you/", signin.not_you, name="club_not_you"),
    path("signin/", signin.paste_link, name="paste_link"),
    path("signin/<str:text>/", signin.sign_in, name="sign_in"),
    # A link that was damaged on its way here.
    re_path(r"^(?:signin|SIGNIN)/(?P<text>.+)$", signin.sign_in),
]
