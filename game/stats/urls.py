from django.urls import path

from game.stats import views

urlpatterns = [
    path("stats/", views.statistics, name="stats"),
    path("stats/brought/", views.bring, name="bring"),
    path("stats/brought/remove/", views.remove_brought, name="remove_brought"),
]
