"""Encodings, and files that are no word list."""

import pytest

from puzzles.wordfiles import UnreadableList

from .samples import pairs, read, words, zipped


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_gives_the_same_list(encoding):
    data = "word\tdefinition\r\nCafé\tit’s €3\r\ncat\ta pet\r\n".encode(encoding)
    assert pairs(data) == [("cafe", "it’s €3"), ("cat", "a pet")]


def test_encodings_can_be_mixed_and_the_guess_is_mentioned():
    data = "menú\n".encode() + "café\n".encode("cp1252")
    assert words(data) == ["menu", "cafe"]
    assert "Read as Windows-1252: check any accented letters." in read(data).describe()


def test_padding_at_the_end_is_ignored():
    assert words(b"cat\r\nhorse\r\n\x1a\0\0") == ["cat", "horse"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"cat\ndog - a\0pet\n", "Line 2 holds a NUL byte"),
        ("cat\nd\0og\n", "Line 2 holds a NUL byte"),
        ("слово\n".encode("cp1251"), "Line 1 is neither UTF-8 nor Windows-1252"),
        ("cat\ndog".encode("utf-16")[:-1], "UTF-16 file is damaged"),
        (bytes(range(256)) * 4, "not text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), r"\.xls"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"{\\rtf1\\ansi cat}", r"\.rtf"),
        (b"\x89PNG\r\n\x1a\n", "an image"),
        (b"\xff\xd8\xff\xe0", "an image"),
        (b"\x1f\x8b\x08", "compressed"),
        (b"<!DOCTYPE html>\n<p>cat", "web page"),
        (b'[{"word": "cat"}]', "JSON"),
        (zipped({"word/document.xml": ""}), r"\.docx"),
        (zipped({"mimetype": "", "content.xml": ""}), r"\.ods"),
        (zipped({"words.txt": "cat"}), "a zip archive"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isprintable() else "",
)
def test_what_is_no_list_is_refused_by_name(source, cause):
    with pytest.raises(UnreadableList, match=cause):
        read(source)
