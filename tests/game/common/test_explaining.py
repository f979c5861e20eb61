import copy
import gettext
import re
from pathlib import Path

import pytest
from django.utils import translation
from django.utils.translation import trans_real

from game.common.explaining import explain
from puzzles import sentences
from puzzles.alphabet import Alphabet, NotALetter
from puzzles.sentences import WORDING, say
from puzzles.wordfiles import UnreadableList, read_words

ENGLISH = Alphabet("abcdefghijklmnopqrstuvwxyz")


class Bracketing(gettext.NullTranslations):
    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, singular, plural, count):
        return f"[{singular}]" if count == 1 else f"[{plural}]"


@pytest.fixture
def brackets(monkeypatch):
    """German numbers, and brackets around whatever goes through gettext."""
    german = trans_real.translation("de")
    monkeypatch.setattr(german, "gettext", Bracketing().gettext)
    monkeypatch.setattr(german, "ngettext", Bracketing().ngettext)
    with translation.override("de"):
        yield


def example(code, count):
    names = re.findall(r"%\((\w+)\)s", WORDING[code][-1])
    return say(code, **{name: count if name == "count" else f"<{name}>" for name in names})


@pytest.mark.parametrize("count", [1, 1500])
def test_in_english_every_code_is_explained_by_its_own_text(count):
    for code in WORDING:
        assert explain(example(code, count)) == example(code, count)


@pytest.mark.parametrize("count", [1, 1500])
def test_every_code_is_translated(brackets, count):
    for code in WORDING:
        sentence = example(code, count)
        assert explain(sentence) == f"[{sentence}]".replace("1,500", "1.500")


def test_every_code_is_said_somewhere():
    package = Path(sentences.__file__).parent
    files = [package / "alphabet.py", package / "spelling.py", *package.glob("wordfiles/*.py")]
    source = "".join(file.read_text() for file in files)
    assert [code for code in WORDING if f'"{code}"' not in source] == []


def test_errors_carry_a_code_and_parameters(brackets):
    with pytest.raises(NotALetter) as letter:
        ENGLISH.normalise("cr%ne")
    assert (letter.value.code, letter.value.params) == ("not_a_letter", {"character": "%"})
    assert str(letter.value) == "Only letters, please: % is not one."
    assert explain(letter.value) == "[Only letters, please: % is not one.]"

    with pytest.raises(UnreadableList) as whole:
        read_words("cat\ndog", ENGLISH, max_words=1)
    assert whole.value.code == "too_many_words"
    assert explain(whole.value) == (
        "[This list has too many words: the limit is 1 word. [Split it into smaller lists.]]"
    )


def test_reasons_and_remarks_are_translated_and_the_hosts_text_is_not(brackets):
    reading = copy.deepcopy(read_words("id,word,level\n1,cat,2\n2,ox,3", ENGLISH))
    assert explain(reading.refusals[0].reason) == "[Too short: a word has 3 to 12 letters.]"
    assert [explain(remark) for remark in reading.describe()] == [
        "[Skipped line 1: “id,word,level”.]",
        "[Read the words from column [2 (“word”)].]",
        "[Ignored [column [1 (“id”)]], [column [3 (“level”)]].]",
    ]
