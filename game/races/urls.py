from django.urls import path

from game.races import views

urlpatterns = [
    path("c/<id:link_id>/race/", views.poll, name="race_poll"),
    path("mine/<id:club_id>/club/race/", views.screen, name="race_screen"),
    path("mine/<id:club_id>/club/lists/<int:list_id>/live/", views.run_list, name="race_run_list"),
    path("race/new/", views.new, name="new_race"),
]
