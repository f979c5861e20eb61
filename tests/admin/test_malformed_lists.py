import pytest

from tests.admin.support import LISTS, list_of, notices

HUGE = "9" * 30


@pytest.mark.parametrize(
    "query",
    [
        "answer/?text__range=a",
        "answer/?text__regex=(",
        "wordchange/?created_at__year=99999",
        *(f"{entry}/?id__in=1,{HUGE}" for entry in ("answer", "wordchange", "language")),
    ],
)
def test_an_undeclared_filter_is_a_bad_request(editor, query):
    assert editor.get(f"/admin/puzzles/{query}").status_code == 400


@pytest.mark.parametrize("key", ["x", "", HUGE, "²"])
def test_a_malformed_selection_is_refused(editor, key):
    page = editor.send(LISTS["answers"], action="move_to_blocked", _selected_action=key, index=0)
    assert "selection could not be read" in notices(page)
    assert list_of("apple") == "answers"
