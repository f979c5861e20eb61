from django.urls import include, path, re_path

from game.clubs.live import views as live
from game.clubs.live.hiding import hiding_drawn_words
from game.clubs.views import (
    co_hosts,
    hosting,
    joining,
    list_edits,
    lists,
    lobby,
    members,
    progress,
    seat,
)

for_members = [
    path("", lobby.club, name="club"),
    path("resume/", lobby.resume, name="club_resume"),
    path("race/", live.poll, name="race_poll"),
    path("rename/", seat.rename, name="club_rename"),
    path("leave/", seat.leave, name="club_leave"),
]

for_the_host = [
    path("settings/", hosting.settings, name="club_settings"),
    path("replace-link/", hosting.replace_link, name="club_replace_link"),
    path("copy/", hosting.copy, name="club_copy"),
    path("delete/", hosting.delete, name="club_delete"),
    path("join-code/", joining.show_code, name="club_show_code"),
    path("co-hosts/", co_hosts.index, name="club_co_hosts"),
    path("co-hosts/<int:co_host_id>/remove/", co_hosts.remove, name="club_remove_co_host"),
    path("invitations/<int:invitation_id>/cancel/", co_hosts.cancel, name="club_cancel_invitation"),
    path("results.csv", progress.download, {"extension": "csv"}, name="club_results"),
    path("results.xlsx", progress.download, {"extension": "xlsx"}, name="club_workbook"),
    path("boards/<int:play_id>/", progress.board, name="club_board"),
    path("race/", live.screen, name="race_screen"),
    path("lists/<int:list_id>/live/", live.run, name="race_run_list"),
    path("lists/new/", lists.add, name="club_add_list"),
    path("lists/<int:list_id>/", lists.edit, name="club_list"),
    path("lists/<int:list_id>/details/", list_edits.details, name="club_list_details"),
    path("lists/<int:list_id>/delete/", lists.delete, name="club_delete_list"),
    path("words/<id:puzzle_id>/", lists.edit_word, name="club_word"),
    path("words/<id:puzzle_id>/hint/", list_edits.hint, name="club_hint"),
    path("words/<id:puzzle_id>/move/", lists.move_word, name="club_move_word"),
    path("words/<id:puzzle_id>/delete/", lists.delete_word, name="club_delete_word"),
    path("members/", members.index, name="club_members"),
    path("members/codes/", members.codes, name="club_codes"),
    path("members/<int:member_id>/rename/", members.rename, name="club_rename_member"),
    path("members/<int:member_id>/remove/", members.remove, name="club_remove_member"),
    path("members/<int:member_id>/reset-code/", members.reset_code, name="club_reset_code"),
]

urlpatterns = [
    path("clubs/new/", hosting.new, name="new_club"),
    path("race/new/", live.new, name="new_race"),
    path("join/", joining.join, name="join"),
    path("hosting/<str:text>/", co_hosts.open_link, name="host_link"),
    # Links that were damaged on their way here, and an address that a phone gave a capital.
    re_path(r"^(?:hosting|HOSTING)/(?P<text>.+)$", co_hosts.open_link),
    re_path(r"^(?:Join|JOIN)/?$", joining.join),
    path("c/<id:link_id>/", include(for_members)),
    path("mine/<id:club_id>/club/", include(hiding_drawn_words(for_the_host))),
]
