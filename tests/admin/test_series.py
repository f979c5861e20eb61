"""A series as its editor runs it. `clock` stands on Wednesday 10 March 2027."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.editing import calendar
from puzzles.models import Language, Series, all_editions
from puzzles.schedule import dailies
from tests.admin.support import LISTS, Editor, figures, in_days, notices, texts
from tests.support import BIRDS, make_language, make_series, read, soup

pytestmark = pytest.mark.usefixtures("clock")
SERIES = "/admin/puzzles/series/"
LIST = """Bird,Meaning
Robin,A red-breasted songbird
Barn owl,A pale night hunter
Wren,Tiny and loud
Kingfisher,A flash of blue
Crane,A tall wader
Audubon,He painted them
Egret,A white heron
Great spotted kiwi,Too long to play
Frak owl,Holds a blocked word
Black-headed gull,Seen on any pond
"""


@pytest.fixture
def birds(english):
    birds = make_series(english)
    calendar.fill(birds, in_days(0), in_days(9))
    return birds


def page_of(series):
    return f"{SERIES}{series.pk}/change/"


def day_page(days):
    return f"/admin/puzzles/daily/birds/{in_days(days)}/"


def word_page(series, text):
    return f"{LISTS['answers']}{series.words.get(text=text).pk}/change/"


def ahead(series, days=5):
    return " ".join(series.puzzles.order_by("date").values_list("answer", flat=True)[:days])


def import_into(editor, source, target="answers", language="birds"):
    preview = editor.preview(source, target, language=language)
    return preview, editor.press(preview, "apply")


def test_an_evenings_work(editor, ann):
    page = editor.form(f"{SERIES}add/").send(name="Birds", code="Birds", is_in_order="on")
    birds = Series.objects.get(code="birds")
    assert (read(page, "#content h1"), birds.language.code) == ("Import words in Birds", "en")
    assert texts(page, ".radiolist label") == ["Answers", "Allowed guesses"]
    assert ann.get("/daily/birds/").status_code == 404

    preview, done = import_into(editor, LIST)
    assert figures(preview) == {"new": "8", "refused": "2"}
    assert "blocked in English" in read(preview, "[data-group=refused]")
    assert "Birds is switched on" in notices(done)
    assert "8 answers, and comes round again on Thursday 18 March 2027" in notices(done)
    listed = editor.listed("answers", "?language=birds")
    assert listed == [*map(str.capitalize, BIRDS[:7]), "Black-headed gull"]
    assert editor.listed("answers", "?q=barn+owl") == ["Barn owl"]

    editor.form(page_of(birds)).send(make_default="on")
    assert read(ann.get("/"), "h1") == "Birds 1 · 10 Mar"
    assert "red-breasted" in read(ann.play(birds.puzzles.get(), "crane", "robin"), "[data-meaning]")
    assert texts(editor.get("/admin/puzzles/language/"), "#result_list .field-code") == ["en"]

    export = editor.get(f"{LISTS['answers']}export/?language=birds").content
    assert [line.split(",")[0] for line in export.decode().splitlines()[1:]] == listed
    assert figures(editor.preview(export, "answers", language="birds")) == {"unchanged": "8"}


def test_a_file_with_every_answer_sets_the_order_and_any_other_only_adds(editor, english):
    birds = make_series(english, ["robin", "wren", "egret", "crane"])
    calendar.fill(birds, in_days(0), in_days(4))
    preview, _ = import_into(editor, "robin\ncrane\nbarn owl\negret\nwren")
    assert figures(preview) == {"new": "1", "reordered": "3", "unchanged": "1"}
    assert ahead(birds) == "robin crane barnowl egret wren"
    editor.press(preview, "undo")
    assert ahead(birds) == "robin wren egret crane robin"
    import_into(editor, "heron\ncrane\nwren")
    assert ahead(birds) == "robin wren egret crane heron"


def test_its_name_cannot_reverse_the_text_around_it(editor):
    editor.form(f"{SERIES}add/").send(name="Bi\u202erds\x07", code="birds")
    assert Series.objects.get(code="birds").name == "Birds"


def test_undoing_its_first_import_switches_it_off_again(editor):
    editor.form(f"{SERIES}add/").send(name="Birds", code="birds")
    preview, _ = import_into(editor, "robin\nwren")
    editor.press(preview, "undo")
    assert not Series.objects.get(code="birds").is_enabled


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"code": "en"}, "English has the code en"),
        ({"code": "es"}, "kept for Español"),
        ({"code": "a/b"}, "such as birds"),
        ({"weekdays": []}, "at least one day"),
        ({"language": "birds"}, "valid choice"),
    ],
)
def test_a_bad_form_names_the_cause(editor, birds, fields, cause):
    page = editor.form(f"{SERIES}add/").send(**{"name": "Trees", "code": "trees", **fields})
    assert cause in notices(page)
    assert all_editions() == [birds.language, birds]


def test_a_language_cannot_take_its_code(editor, english):
    make_series(english, code="owl")
    fields = {"name": "Owlish", "code": "owl", "letters": "abcde", "keyboard": "abcde"}
    page = editor.form("/admin/puzzles/language/add/").send(**fields)
    assert "The series Birds has this code" in notices(page)


def test_the_default_passes_between_a_series_and_a_language(editor, english, birds):
    editor.form(page_of(birds)).send(make_default="on")
    assert all_editions(is_default=True) == [birds]
    editor.form(f"/admin/puzzles/language/{english.pk}/change/").send(make_default="on")
    assert all_editions(is_default=True) == [english]


def test_its_page_saves_only_what_was_changed(editor, birds):
    left_open = editor.form(page_of(birds))
    assert "already saved" in notices(left_open.send())
    editor.form(page_of(birds)).send(weekdays=["0", "2"])
    left_open.send(name="Fowl")
    birds.refresh_from_db()
    assert (birds.name, birds.timetable.latest_days_off) == ("Fowl", [1, 3, 4, 5, 6])


def test_a_viewer_sees_it_and_changes_nothing(birds):
    viewer = Editor("val", rights=["view_language", "view_word"])
    assert "Monday, Tuesday" in read(viewer.get(page_of(birds)))
    assert read(viewer.get(word_page(birds, "wren")), ".field-place .readonly") == "3"
    assert viewer.post(page_of(birds)).status_code == 403
    assert Editor("sam", rights=[]).get(SERIES).status_code == 403


def test_new_weekdays_leave_the_past_alone(editor, ann, english, clock):
    birds = make_series(english, days_ago=4)
    calendar.fill(birds, in_days(0), in_days(9))
    editor.send(day_page(3), do="set", word="wren")
    question = editor.form(page_of(birds)).send(weekdays=["0", "4"])
    assert "hold from 11 March 2027" in notices(editor.go_on(question))
    later = birds.puzzles.filter(date__gte=in_days(0)).order_by("date")
    assert [
        (each.date.day, each.number, each.answer) for each in later.select_related("series")
    ] == [
        (10, 5, "crane"),
        (12, 6, "audubon"),
        (15, 7, "egret"),
        (19, 8, "avocet"),
    ]
    assert "comes round again on Monday 22 March" in read(editor.get(page_of(birds)))
    assert "no puzzle on this day" in notices(editor.send(day_page(1), do="set", word="wren"))
    month = editor.get("/admin/puzzles/daily/?language=birds")
    assert "No daily" in read(month, "[data-day='2027-03-11']")


def test_days_to_come_follow_a_deletion_and_its_undoing(editor, birds):
    assert ahead(birds, 10).split()[7:] == ["avocet", "robin", "barnowl"]
    preview = editor.act("answers", "delete_selected", "robin barnowl kingfisher")
    editor.press(preview, "apply")
    assert ahead(birds, 7) == "wren crane audubon egret avocet wren crane"
    editor.press(preview, "undo")
    assert ahead(birds) == "robin barnowl wren kingfisher crane"


@pytest.mark.parametrize("is_in_order", [True, False])
def test_new_answers_come_before_any_repeat(editor, english, is_in_order):
    birds = make_series(english, ["robin", "wren"], is_in_order=is_in_order)
    calendar.fill(birds, in_days(0), in_days(5))
    _, done = import_into(editor, "swift\navocet")
    assert "comes round again on Sunday 14 March" in notices(done)
    calendar.fill(birds, in_days(0), in_days(5))
    assert sorted(ahead(birds, 4).split()) == ["avocet", "robin", "swift", "wren"]


def test_an_answer_is_moved_or_added(editor, birds):
    editor.form(word_page(birds, "egret")).send(place="2")
    assert ahead(birds) == "robin egret barnowl wren kingfisher"
    editor.form(word_page(birds, "barnowl")).send(place="99")
    editor.form(f"{LISTS['answers']}add/?language=birds").send(spelling="Little auk")
    page = editor.get(f"{LISTS['answers']}?language=birds")
    assert texts(page, ".field-word")[-2:] == ["barn owl", "Little auk"]
    assert texts(page, ".field-place") == list("123456789")


def test_set_and_swapped_days_stay_until_they_are_given_back_to_the_order(editor, birds):
    editor.send(day_page(1), do="set", word="Crane")
    assert ahead(birds) == "robin crane barnowl wren kingfisher"
    editor.send(day_page(2), do="swap", other=in_days(4))
    assert ahead(birds) == "robin crane kingfisher wren barnowl"
    editor.send(day_page(1), do="redraw")
    assert ahead(birds) == "robin wren kingfisher crane barnowl"
    assert "already has the word" in notices(editor.send(day_page(1), do="redraw"))


def test_words_are_blocked_in_the_language_and_leave_the_series_at_once(editor, birds):
    assert "those of English" in notices(editor.preview("wren", "blocked", language="birds"))
    assert "those of English" in notices(editor.act("answers", "move_to_blocked", "wren"))
    assert "those of English" in notices(editor.form(word_page(birds, "wren")).send(list="blocked"))
    preview, _ = import_into(editor, "owl\nwren\nrobin", "blocked", "en")
    assert ahead(birds, 3) == "kingfisher crane audubon"
    editor.press(preview, "undo")
    assert ahead(birds, 3) == "robin barnowl wren"


def test_no_form_offers_to_block_one_of_its_words(editor, birds):
    refused_import = editor.preview("", "answers", language="birds")
    new_word = f"{LISTS['answers']}add/?language=birds"
    for page in editor.get(word_page(birds, "wren")), editor.get(new_word), refused_import:
        assert texts(page, ".radiolist label") == ["Answers", "Allowed guesses"]
    assert "Blocked" in texts(editor.get(f"{LISTS['answers']}add/?language=en"), ".radiolist label")


def test_its_answers_are_shown_as_they_were_typed(editor, english, ann, clock):
    english.words.filter(text="cafes").update(spelling="cafés")
    birds = make_series(english, [])
    import_into(editor, "St. Paul\nZoë\nCAFES\nNASA")
    editor.form(f"{LISTS['answers']}add/?language=birds").send(spelling="O'Brien")
    listed = editor.listed("answers", "?language=birds")
    assert listed == ["St. Paul", "Zoë", "cafés", "NASA", "O'Brien"]
    daily = dailies.daily_for(birds, in_days(0))
    assert read(ann.play(daily, "st. paul"), "[data-answer]") == "St. Paul"
    assert texts(editor.get(f"{day_page(0)}?reveal"), "[data-word]") == ["St. Paul"]
    clock.shift(timedelta(days=2))
    assert ann.get("/daily/birds/today.json").json()["latest"]["word"] == "St. Paul"


@pytest.mark.parametrize("way", ["form", "action", "undo"])
def test_a_played_puzzle_keeps_its_note_when_its_word_is_deleted(editor, english, ann, way):
    birds = make_series(english, [])
    imported, _ = import_into(editor, "robin - A songbird\nwren - Tiny")
    daily = dailies.daily_for(birds, in_days(0))
    ann.play(daily, "robin")
    if way == "form":
        editor.send(word_page(birds, "robin").replace("change", "delete"), post="yes")
    elif way == "action":
        editor.press(editor.act("answers", "delete_selected", "robin"), "apply")
    else:
        editor.press(imported, "undo")
    assert not birds.words.filter(text="robin").exists()
    assert "A songbird" in read(ann.board(daily), "[data-meaning]")


def test_a_borrowed_language_is_kept_and_its_folds_must_suit_the_series(editor):
    welsh = make_language("cy", "Cymraeg", "")
    make_series(welsh, ["crëyr"])
    page = f"/admin/puzzles/language/{welsh.pk}/"
    assert editor.post(f"{page}delete/", {"post": "yes"}).status_code == 403
    assert not soup(editor.get(f"{page}change/")).select("[name=code]")
    assert "“crëyr” is played as" in notices(editor.form(f"{page}change/").send(folds="ë=ee"))
    form = editor.form(f"{page}change/")
    del form.data["is_enabled"]
    assert "Its series go on" in notices(form.send())


def test_one_that_was_started_by_mistake_is_deleted(editor, english):
    series = make_series(english, [])
    editor.send(f"{SERIES}{series.pk}/delete/", post="yes")
    assert all_editions() == [english]


def run(*arguments):
    call_command(*arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


def test_from_a_shell(english, tmp_path, clock):
    (tmp_path / "birds.csv").write_text(LIST)
    run("add_series", "birds", "--name", "Birds")
    for arguments, cause in [
        (["birds", "--name", "Again"], "has the code birds"),
        (["trees", "--name", " "], "1 to 40 characters"),
        (["trees", "--name", "Trees", "--language", "birds"], "is a series"),
        (["trees", "--name", "Trees", "--language", "xx"], "No language has the code"),
    ]:
        with pytest.raises(CommandError, match=cause):
            run("add_series", *arguments)
    clock.shift(timedelta(days=1))
    said = run("import_words", str(tmp_path / "birds.csv"), "--list=answers", "--language=birds")
    assert "comes round again on Friday 19 March 2027" in said
    birds = Series.objects.get(code="birds", is_enabled=True)
    assert dailies.daily_for(birds, in_days(0)).number == 1
    Language.objects.update(is_default=False)
    Series.objects.filter(pk=birds.pk).update(is_default=True)
    assert "apple" in run("export_words", "--list=answers")
