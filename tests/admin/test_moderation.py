import pytest
from django.contrib.admin.models import LogEntry

from game.models import Club, Player, Report
from puzzles.models import Kind, Puzzle
from tests.admin.support import notices, texts
from tests.support import make_custom, read, soup

QUEUE = "/admin/game/report/"


@pytest.fixture
def puzzle(english):
    return make_custom(english, "crane", hint="<b>bird</b>", creator_name="Ann")


@pytest.fixture
def club(english):
    return Club.objects.create(name="Readers", language=english, follows_daily=True)


def look_up(editor, link):
    return editor.get(QUEUE, {"link": link}, follow=True)


def test_the_queue_groups_open_reports_with_the_most_reported_first(editor, puzzle, club):
    Report.objects.create(club=club)
    Report.objects.create(club=club, reason="Settled", closed_at=club.created_at)
    for reason in ("Rude", "<i>Unkind</i>", ""):
        Report.objects.create(puzzle_set=puzzle.puzzle_set, reason=reason)
    first, second = texts(editor.get(QUEUE), ".decisions tbody tr")
    assert first.startswith(f"Puzzle {puzzle.pk} 3 reports <i>Unkind</i>")
    assert second.startswith("Club “Readers” 1 report No reason given.")


@pytest.mark.parametrize(
    "link",
    ["{}", "/p/{}/", "https://games.example/words/p/{}.", "See https://a.example/P/{}/?x=1 now"],
)
def test_a_pasted_link_finds_its_puzzle(editor, puzzle, link):
    assert texts(look_up(editor, link.format(puzzle.pk.upper())), "h1") == [str(puzzle)]


def test_a_link_that_finds_nothing_is_explained(editor, puzzle):
    assert "16 letters and digits" in notices(look_up(editor, f"/p/{puzzle.pk[:9]}"))


def test_dailies_and_practice_games_cannot_be_seen_or_taken_down(editor, english, daily):
    practice = Puzzle.objects.create(kind=Kind.PRACTICE, language=english, answer="apple")
    for puzzle in (daily, practice):
        assert "cannot be taken down" in notices(look_up(editor, f"/p/{puzzle.pk}/"))
        assert editor.get(f"{QUEUE}puzzle/{puzzle.pk}/?reveal").status_code == 404
        assert editor.post(f"{QUEUE}puzzle/{puzzle.pk}/", {"do": "remove"}).status_code == 404


def test_an_answer_and_its_hint_are_covered_until_revealed(editor, puzzle):
    covered = look_up(editor, puzzle.pk).text
    assert "crane" not in covered.lower()
    assert "bird" not in covered
    page = editor.get(f"{QUEUE}puzzle/{puzzle.pk}/?reveal")
    assert texts(page, ".facts td")[:2] == ["crane", "<b>bird</b>"]


def test_a_reason_that_names_todays_word_is_covered(editor, daily, club):
    Report.objects.create(club=club, reason="Someone’s nickname gives away today’s: CRANE!")
    page = f"{QUEUE}club/{club.pk}/"
    for path in (QUEUE, page):
        assert "Covered, because it holds" in read(editor.get(path))
        assert "crane" not in editor.get(path).text.lower()
    assert "today’s: CRANE!" in read(editor.get(f"{page}?reveal"))


def test_names_that_hold_todays_word_are_covered(editor, english, daily):
    club = Club.objects.create(name="Crane club", language=english, follows_daily=False)
    for nickname in ("CRANE!", "Bob"):
        club.members.create(
            nickname=nickname, nickname_key=nickname, player=Player.objects.create()
        )
    word = Puzzle.objects.create(kind=Kind.CLUB, language=english, answer="abbey")
    club.lists.create(name="A crane").words.create(
        puzzle=word, position=1, opens_at=word.created_at
    )
    custom = make_custom(english, "apple", creator_name="It is crane")
    Report.objects.create(club=club)
    pages = {f"club/{club.pk}/": 3, f"puzzle/{word.pk}/": 1, f"puzzle/{custom.pk}/": 1, "": 1}
    for page, names in pages.items():
        assert "crane" not in editor.get(QUEUE + page).text.lower()
        assert read(editor.get(f"{QUEUE}{page}?reveal")).lower().count("crane") == names
    assert "Bob" in read(editor.get(f"{QUEUE}club/{club.pk}/"))


def test_one_word_of_a_club_can_be_taken_down(editor, english):
    club = Club.objects.create(name="Owls", language=english, follows_daily=False)
    word = Puzzle.objects.create(kind=Kind.CLUB, language=english, answer="abbey")
    club.lists.create(name="Week 1").words.create(puzzle=word, position=1, opens_at=word.created_at)
    assert "abbey" not in editor.get(f"{QUEUE}club/{club.pk}/").text
    link = soup(editor.get(f"{QUEUE}club/{club.pk}/?reveal")).find("a", string="abbey")["href"]
    editor.press(editor.get(link), "remove")
    assert (Puzzle.objects.get().is_removed, Club.objects.get().name) == (True, "Owls")


def test_after_a_take_down_the_link_says_so(editor, puzzle, ann):
    Report.objects.create(puzzle_set=puzzle.puzzle_set)
    page = editor.send(f"{QUEUE}puzzle/{puzzle.pk}/", do="remove")
    assert soup(page).select_one(".empty")
    assert ann.board(puzzle).status_code == 410
    assert "was removed" in read(ann.board(puzzle))
    assert "was removed" in read(look_up(editor, puzzle.pk))
    assert LogEntry.objects.get().object_repr == f"Puzzle {puzzle.pk}"


def test_keeping_a_puzzle_closes_its_reports(editor, puzzle):
    Report.objects.create(puzzle_set=puzzle.puzzle_set)
    editor.send(f"{QUEUE}puzzle/{puzzle.pk}/", do="keep")
    assert Report.objects.get().closed_at
    puzzle.refresh_from_db()
    assert (puzzle.answer, puzzle.erased_at) == ("crane", None)


def test_a_club_is_found_by_its_link_and_taken_down(editor, club):
    editor.press(look_up(editor, f"https://games.example/words/c/{club.link_id}/"), "remove")
    club.refresh_from_db()
    assert (club.is_removed, club.name) == (True, "")
