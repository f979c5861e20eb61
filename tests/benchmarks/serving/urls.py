"""The site's routes behind the baseline, which comes first so that nothing slows it."""

from django.http import HttpResponse
from django.urls import path

from wordle_site import urls
from wordle_site.urls import *  # noqa: F403


def bare(request):
    return HttpResponse("ok")


urlpatterns = [path("bare/", bare), *urls.urlpatterns]
