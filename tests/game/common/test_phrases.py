from types import SimpleNamespace

from django.template import engines


def test_holdings_fill_one_placeholder_and_names_stay_text():
    seat = {"club": {"name": "<b>, 5%"}, "member": {"nickname": "Ann & Bo"}}
    mine = SimpleNamespace(is_empty=False, games=1, puzzles=2, hosted_clubs=0, seats=[seat])
    page = engines["jinja2"].from_string(
        '{% from "players/macros.html" import describe_summary %}'
        "{% trans holdings=describe_summary(mine) %}You have {{ holdings }}.{% endtrans %}"
    )
    assert page.render({"mine": mine}) == (
        "You have 1 game, 2 puzzles of your own, "
        "a place in <bdi>&lt;b&gt;, 5%</bdi> as <bdi>Ann &amp; Bo</bdi>."
    )
