"""Playing in a time zone of one's own."""

from game.identity.days import ZONE_COOKIE
from puzzles.models import Puzzle
from tests.support import soup

# In March these are at UTC+13, +14, -10 and -11.
AUCKLAND, KIRITIMATI = "Pacific/Auckland", "Pacific/Kiritimati"
HONOLULU, PAGO_PAGO = "Pacific/Honolulu", "Pacific/Pago_Pago"
# These are at UTC-5 and -8, until 14 March.
NEW_YORK, LOS_ANGELES = "America/New_York", "America/Los_Angeles"


def be_in(person, zone):
    """Report a browser's zone, as the page's script does."""
    person.cookies[ZONE_COOKIE] = zone


def today(person):
    """The daily that the front page gives this person."""
    heading = soup(person.get("/")).select_one("h1").text
    [puzzle] = [
        each
        for each in Puzzle.objects.exclude(date=None)
        if f" {each.date.day} {each.date:%b}" in heading
    ]
    return puzzle


def win(person):
    puzzle = today(person)
    assert person.guess(puzzle, puzzle.answer).status_code == 303
    return puzzle


def switch(admin_client, is_on):
    sent = {"own_midnight": "on"} if is_on else {}
    assert admin_client.post("/admin/puzzles/siteoptions/", sent).status_code == 302
