from django.urls import path

from game.views import review

urlpatterns = [path("p/<id:puzzle_id>/review/", review.review, name="review")]
