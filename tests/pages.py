"""One of every public page, for checks that apply to them all."""

from game.models import Play
from tests.support import SIX_MISSES, Person, club_words, make_daily


def furnish(person, daily):
    """Give a person a bit of everything, and return the paths that they can then open."""
    friend = Person()
    lost = make_daily(daily.language, "apple", days_ago=1)
    puzzle = person.create("abbreviation", hint="Short", message="Well done", creator_name="Ann")
    club, daily_club = person.start_club("cat - a pet\ndog\nbird"), person.start_club()
    first, second, third = club_words(club)
    member = friend.join(club, "Bob")
    person.join(club, "Ann")
    person.join(daily_club, "Ann")
    friends_club = friend.start_club("cat")
    person.join(friends_club, "Ann")
    person.play(daily, "trace", "crane")
    person.play(lost, *SIX_MISSES)
    person.play(first, "dog", "cat")
    friend.post(f"/p/{first.pk}/hint/")
    friend.play(first, *["dog"] * 6)
    friend.play(second, "cat")
    friend.play(puzzle, "abbreviation")
    host, club_list = f"/mine/{club.pk}/club", club.lists.get()
    return [
        *("/", "/stats/", "/archive/", "/practice/", "/settings/", "/help/", "/about/"),
        *("/create/", "/mine/", "/clubs/new/", "/signin/"),
        *(f"/settings/{page}/" for page in ("link", "sign-out", "sign-out-others", "erase")),
        *(f"/p/{each.pk}/" for each in (lost, puzzle, first, second)),
        person.post("/practice/").url,
        friend.sign_in_link().removeprefix("http://testserver"),
        f"/p/{puzzle.pk}/report/",
        *(f"/mine/{puzzle.pk}/{page}" for page in ("", "?reveal=1", "edit/", "extend/", "delete/")),
        *(f"/c/{club.link_id}/{page}" for page in ("", "?scope=word", "?scope=all", "not-you/")),
        *(
            f"/c/{friends_club.link_id}/{page}/"
            for page in ("not-you", "rename", "leave", "resume")
        ),
        f"/c/{friend.start_club('dog').link_id}/",
        f"/c/{daily_club.link_id}/",
        *(f"/mine/{club.pk}/?reveal=1", f"/mine/{daily_club.pk}/"),
        *(f"{host}/{page}/" for page in ("settings", "replace-link", "copy", "delete", "members")),
        *(f"{host}/lists/{page}/" for page in ("new", club_list.pk, f"{club_list.pk}/delete")),
        *(f"{host}/members/{page}/" for page in ("codes", f"{member.pk}/remove")),
        f"{host}/words/{third.pk}/",
        f"{host}/boards/{Play.objects.filter(puzzle=second).get().pk}/",
    ]
