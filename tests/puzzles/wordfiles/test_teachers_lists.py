"""Kinds of real files that an earlier reader misread, in the shipped languages."""

from datetime import date

import pytest

from .samples import outline, read, settled_outlines, word_document, workbook

FRENCH = ["chat", "été", "forêt", "école", "château", "fenêtre", "rivière", "étoile", "nuage"]
TURKISH = {
    "pencil": "kalem",
    "garden": "bahçe",
    "cloud": "bulut",
    "fish": "balık",
    "bread": "ekmek",
}
GERMAN = "jardin;Garten\ncrayon;Stift\nnuage;Wolke\npain;Brot\n"
IN_GERMAN = "garten=jardin|stift=crayon|wolke=nuage|brot=pain"
ARABIC = ["حديقة", "سحابة", "مدرسة", "طاولة"]
BIRDS = ["HERON", "ROBIN", "STORK", "FINCH"]
BLOCKS = [
    ["", "Deutsch", "Englisch", "", "", "Deutsch", "Englisch"],
    ["Woche 1: Wetter", "Wolke", "cloud", "", "Woche 2: Schule", "Stift", "pen"],
    ["", "Regen", "rain", "", "", "Tafel", "board"],
    ["", "Sonne", "sun", "", "", "Heft", "notebook"],
    ["", "Nebel", "fog", "", "", "Pause", "break"],
]
IN_BLOCKS = (
    "wolke=cloud|regen=rain|sonne=sun|nebel=fog|stift=pen|tafel=board|heft=notebook|pause=break"
)
CLUB = {"allows_phrases": True, "keeps_variants": True, "uses_dates": True}
LISTS = {
    "Word's bullets": (
        "fr",
        "".join(f"\uf0b7\t{w}\r\n" for w in FRENCH).encode(),
        "|".join(FRENCH),
    ),
    "two languages in a workbook": (
        "tr",
        workbook(
            S=[["No", "İngilizce", "Türkçe"], *([n, *p] for n, p in enumerate(TURKISH.items(), 1))]
        ),
        "|".join(f"{word}={hint}" for hint, word in TURKISH.items()),
    ),
    "two languages": ("de", f"francais;allemand\n{GERMAN}", IN_GERMAN),
    "two languages without a header": ("de", GERMAN, IN_GERMAN),
    "a Polish header": ("pl", "słowo\nchmura\nrzeka\nogród\nkredka", "chmura|rzeka|ogród|kredka"),
    "an Arabic header": ("ar", "\n".join(["الكلمة", *ARABIC]), "|".join(ARABIC)),
    "Arabic commas": ("ar", "، ".join(ARABIC), "|".join(ARABIC)),
    "dated lines": (
        "en",
        "\n".join(f"Mar 0{n} 2027 Day 4{n} {bird}" for n, bird in enumerate(BIRDS, 1)),
        "heron|robin|stork|finch",
    ),
    "the newest first": (
        "en",
        "No,Date,Answer\n" + "\n".join(f"{n},2027-03-0{n},{BIRDS[n - 1]}" for n in (4, 3, 2, 1)),
        "heron|robin|stork|finch",
    ),
    "blocks side by side": ("de", workbook(S=BLOCKS), IN_BLOCKS),
    "blocks without a header": (
        "es",
        "nube;cloud;;mesa;table\nlluvia;rain;;libro;book\nniebla;fog;;silla;chair",
        "nube=cloud|lluvia=rain|niebla=fog|mesa=table|libro=book|silla=chair",
    ),
    "HTML in cells": (
        "en",
        "<b>otter</b>\t<i>it swims</i>&nbsp;well\n<b>badger</b>\tit digs&nbsp;at night",
        "otter=it swims well|badger=it digs at night",
    ),
    "a padded tail": (
        "es",
        "nube|flota en el cielo;;;\nsilla|sirve para sentarse;;;\nlimón|fruta agria;;;",
        "nube=flota en el cielo|silla=sirve para sentarse|limón=fruta agria",
    ),
    "a vocabulary list": (
        "fr",
        "le chat - cat\nl'élève (m) - pupil\npetit(e) - small\nbeau, belle - beautiful\n"
        "le château-castle\nla table - table\nsalé - salty\nsale - dirty\n",
        "le chat=cat|l'élève=pupil|petit=small|!beau, belle=beautiful|!le château-castle|"
        "la table=table|salé=salty|sale=dirty",
    ),
    "a word stored as a boolean": (
        "nl",
        workbook(S=[["huis"], [True], ["boom"]]),
        "huis|!true|boom",
    ),
    "a Word table": (
        "de",
        word_document(
            ("Wetter", "Heading 1"),
            [["Englisch", "Deutsch"], ["cloud", "Wolke"], ["heavy\nrain", "Regen"]],
        ),
        "wolke=cloud|regen=heavy rain",
    ),
    "initials": ("en", "J. Smith\nK. Patel\nM. Jones", "j. smith|k. patel|m. jones"),
    "initials that start to count": ("en", "A. Ant\nB. Obama\nG. Bush", "a. ant|b. obama|g. bush"),
    "an initial and a hint": ("en", "T. rex - huge\nraptor - quick", "t. rex=huge|raptor=quick"),
    "an initial after a number": ("en", "1. T. rex\n2. E. coli\n3. otter", "t. rex|e. coli|otter"),
    "a number in a title": ("en", "cat\n3 blind mice\nbee", "cat|!3 blind mice|bee"),
    "letters that count": ("en", "A. apple\nB. pear\nC. plum\nD. fig", "apple|pear|plum|fig"),
    "Roman numerals": ("en", "i. apple\nii. pear\niii. plum\niv. fig", "apple|pear|plum|fig"),
    "slashes": ("en", "big / large\nsmall / tiny", "big=large|small=tiny"),
    "plural endings": (
        "de",
        "der Hund, -e\tdog\ndie Katze, -n\tcat\ndas Haus, ¨-er\thouse",
        "der hund=dog|die katze=cat|das haus=house",
    ),
    "a hint that mentions a date": (
        "en",
        "moon;first walked on 21 July 1969\nmars;the red one",
        "moon=first walked on 21 July 1969|mars=the red one",
    ),
    "labels on the left": ("en", "Day 1,otter\nDay 2,heron", "otter|heron"),
    "Word paragraphs": (
        "en",
        word_document(("Animals", "Title"), ("otter - it swims", "List Bullet"), "heron\nwren"),
        "otter=it swims|heron|wren",
    ),
}


@pytest.mark.parametrize("name", LISTS)
def test_the_list_is_read_rightly_without_a_question(name):
    language, source, expected = LISTS[name]
    reading = read(source, language, **CLUB)
    assert (outline(reading), reading.questions) == (expected, [])


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Name\nAmelia\nOliver\nZofia", "amelia|oliver|zofia"),
        ("Planet\tFact\nMars\tThe red one\nVenus\tVery hot", "mars=The red one|venus=Very hot"),
        ("Country,Capital\nFrance,Paris\nSpain,Madrid", "france=Paris|spain=Madrid"),
        ("Animals\notter\nheron\n\nTrees\nmaple\nbirch", "otter|heron|maple|birch"),
        ("From: Sarah\nSubject: Spellings\n\nfriend\npeople\n\nThanks\nSarah", "friend|people"),
    ],
)
def test_headings_and_greetings_are_asked_about(source, expected):
    assert read(source, **CLUB).questions
    assert expected in settled_outlines(source, **CLUB)


@pytest.mark.parametrize("title", ["", "Vokabeln\n", "Woche 3;\n;\n", "Meine erste Liste\n\n"])
@pytest.mark.parametrize("separator", [";", ",", "\t", "|"])
@pytest.mark.parametrize(("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_another_way_of_saving_gives_the_same_words(title, separator, encoding, ending):
    text = f"{title}francais;allemand\n{GERMAN}".replace(";", separator).replace("\n", ending)
    reading = read(text.encode(encoding), "de")
    assert (outline(reading), reading.questions) == (IN_GERMAN, [])


@pytest.mark.parametrize(
    "written", ["2027-03-14", "14/03/2027", "3/14/27", "14.3.2027", "14 März 2027", "Mar 14, 2027"]
)
def test_dates_are_read_in_their_usual_forms(written):
    [entry] = read(f"{written};heron;a tall bird", uses_dates=True).entries
    assert (entry.date, entry.text, entry.hint) == (date(2027, 3, 14), "heron", "a tall bird")


@pytest.mark.parametrize("written", ["46460", "Sun 14 March", "14-Mar", "Mar 14", "14.03.", "3/14"])
def test_serial_dates_and_dates_without_a_year_are_read(written, time_machine):
    time_machine.move_to(date(2027, 1, 1))
    [entry] = read(f"{written};heron", uses_dates=True).entries
    assert (entry.date, entry.text, entry.hint) == (date(2027, 3, 14), "heron", "")


@pytest.mark.parametrize("written", ["12345", "Set 1"])
def test_other_numbers_are_not_dates(written):
    [entry] = read(f"{written};heron", uses_dates=True).entries
    assert entry.date is None


def test_a_column_of_bullets_is_not_offered():
    assert read("\uf0b7\tcat\n\uf0b7\tdog").columns == []


def test_a_workbooks_dates_are_read():
    data = workbook(S=[["robin", date(2027, 3, 2)], ["heron", date(2027, 3, 1)]])
    entries = read(data, uses_dates=True).entries
    assert [(each.text, each.date.day, each.hint) for each in entries] == [
        ("heron", 1, ""),
        ("robin", 2, ""),
    ]


@pytest.mark.parametrize("year", ["/2027", ""])
def test_ambiguous_dates_are_asked_about_and_never_guessed(year, time_machine):
    time_machine.move_to(date(2027, 1, 1))
    text = f"03/04{year},heron\n04/03{year},robin"
    reading = read(text, uses_dates=True)
    assert [entry.date for entry in reading.entries] == [None, None]
    [question] = reading.questions
    firsts = [read(text, uses_dates=True, **each.options).entries[0] for each in question.answers]
    assert [(entry.text, entry.date) for entry in firsts] == [
        ("robin", date(2027, 3, 4)),
        ("heron", date(2027, 3, 4)),
    ]
    assert read(text).questions == []


def test_one_clear_date_settles_the_others():
    entries = read("03/04/2027,heron\n03/14/2027,robin", uses_dates=True).entries
    assert [entry.date for entry in entries] == [date(2027, 3, 4), date(2027, 3, 14)]
