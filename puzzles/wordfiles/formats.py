"""Name the kinds of file that people upload by mistake."""

import codecs
import re

from .results import UnreadableList

_SAVE_AS = "Save it as .xlsx or CSV, with no password."
_PASTE = "Copy the words and paste them, or save them as plain text."
_TYPE = "Type or paste the words instead."
_UNPACK = "Unpack it and use the list inside."

_SIGNATURES = [
    (
        rb"\xd0\xcf\x11\xe0",
        "an old Excel or Word file (.xls, .doc), or one with a password",
        _SAVE_AS,
    ),
    (rb"%PDF-", "a PDF", _PASTE),
    (rb"\{\\rtf", "a rich text document (.rtf)", _PASTE),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0{4}|RIFF....WEBP", "an image", _TYPE),
    (rb"\0\0\0.ftyp", "an image or a video", _TYPE),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY", "a compressed archive", _UNPACK),
    (rb"\s*<(?i:!doctype|html|\?xml|table|svg)", "a web page or XML", _PASTE),
    (rb'\s*\[?\s*\{\s*"[^"]*"\s*:', "JSON with named fields", "Save the words as CSV."),
]

_ZIP_MEMBERS = [
    ("word/document.xml", "a Word document (.docx)", _PASTE),
    ("ppt/presentation.xml", "a PowerPoint presentation (.pptx)", _PASTE),
    ("xl/workbook.bin", "a binary Excel workbook (.xlsb)", _SAVE_AS),
    ("content.xml", "an OpenDocument file (.ods, .odt)", _SAVE_AS),
    ("Index/Document.iwa", "a Numbers or Pages document", _SAVE_AS),
]


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def refuse_other_formats(data: bytes) -> None:
    for signature, kind, fix in _SIGNATURES:
        if re.match(signature, data[:512].removeprefix(codecs.BOM_UTF8), re.DOTALL):
            raise _refusal(kind, fix)


def not_a_workbook(members: list[str]) -> UnreadableList:
    for member, kind, fix in _ZIP_MEMBERS:
        if member in members:
            return _refusal(kind, fix)
    return _refusal("a zip archive", _UNPACK)


def _refusal(kind: str, fix: str) -> UnreadableList:
    return UnreadableList(f"This is {kind}, which cannot be read as a word list. {fix}")
