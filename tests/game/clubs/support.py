from django.core.files.uploadedfile import SimpleUploadedFile

from game.models import Club
from tests.support import club_words, fields_of, soup, text_of

NEW = "/clubs/new/"


def home(club):
    return f"/c/{club.link_id}/"


def hosting(club, page):
    return f"/mine/{club.pk}/club/{page}"


def standings(person, club, query=""):
    """Each line as (place, nickname, points)."""
    lines = soup(person.get(home(club) + query)).select(".standings tbody tr")
    return [
        (text_of(line.td).removesuffix(", shared"), line.bdi.text, int(line.select("td")[-1].text))
        for line in lines
    ]


def press(host, page, label, **changes):
    """Send a page's word form by one of its buttons. A change to None unticks."""
    form = soup(page).select_one("form[enctype]")
    button = next(each for each in form.select("button") if label in text_of(each))
    fields = fields_of(form) | ({button["name"]: button["value"]} if button.get("name") else {})
    fields |= {
        name.replace("_", "-") if name[-1].isdigit() else name: v for name, v in changes.items()
    }
    sent = {name: value for name, value in fields.items() if value is not None}
    return host.post(page.request["PATH_INFO"], sent)


def start(host, source, **fields):
    is_file = isinstance(source, bytes)
    words = {"file": SimpleUploadedFile("list.csv", source)} if is_file else {"words": source}
    return press(host, host.get(NEW), "Start the club", **{"name": "4B", **words, **fields})


def table(page):
    rows = soup(page).select("[data-preview] tbody")
    return [tuple(field["value"] for field in row.select("[type=text]")) for row in rows]


def stored():
    return [(puzzle.written, puzzle.hint) for puzzle in club_words(Club.objects.get())]
