from tests.support import soup, text_of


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
