"""A double click, or a reload, does nothing that the first request did not."""

from contextlib import suppress
from copy import deepcopy

import pytest
from django.apps import apps
from django.urls import URLResolver, get_resolver

from tests.pages import filled_forms, furnish, undone


def routes_that_take_a_post(options, patterns):
    for entry in patterns:
        if not isinstance(entry, URLResolver):
            # A view that limits its methods refuses before it looks at its arguments.
            with suppress(TypeError):
                if entry.name and "POST" in entry.callback(options).get("Allow", ""):
                    yield entry.name
        elif entry.namespace not in ("admin", "embed"):  # A frame has the same views.
            yield from routes_that_take_a_post(options, entry.url_patterns)


def everything_stored():
    models = [*apps.get_app_config("game").get_models(), apps.get_model("puzzles.Puzzle")]
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


@pytest.mark.slow
def test_every_form_can_be_sent_twice(clock, own_midnight, ann, daily, rf):
    forms = filled_forms(ann, furnish(ann, daily))
    routes = set(routes_that_take_a_post(rf.options("/"), get_resolver().url_patterns))
    assert forms.keys() == routes
    for route, form in forms.items():
        with undone(ann):
            cookies = deepcopy(ann.cookies)
            assert ann.send(form).status_code in (200, 303), route
            after_one = everything_stored()
            clock.shift(1)
            # After a reload the first reply's cookies have arrived. After a double click, not.
            for held in (ann.cookies, cookies):
                ann.cookies = held
                assert ann.send(form).status_code < 500, route
                assert everything_stored() == after_one, route
