"""What `make messages` extracts and compiles, and what `make lint` refuses."""

import gettext
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import write_po

from tools import catalogues

CONFIG = Path(__file__).parents[1] / "pyproject.toml"
POLISH = Path("locale/pl/LC_MESSAGES/django.po")
PAGE = """<p>
  {# Translators: A button. #}
  {{ pgettext("result", "Share") }}
  {% trans count=n %}
    <b>{{ name }}</b> has {{ count }} win.
  {% pluralize %}
    <b>{{ name }}</b> has {{ count }} wins.
  {% endtrans %}
  {{ day|date(_("j M")) }}
</p>
"""
WINS = [f"<b>%(name)s</b>: %(count)s {wins}." for wins in ("wygrana", "wygrane", "wygranych")]


def pybabel(*arguments):
    assert not CommandLineInterface().run(["pybabel", "--quiet", *arguments])


def extract():
    pybabel("extract", "game", "templates")


def make_messages():
    extract()
    pybabel("update")
    pybabel("compile")


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(CONFIG, tmp_path)
    for name, text in {
        "templates/page.html": PAGE,
        "game/admin/words.py": '_("For editors")',
        "game/views.py": 'gettext_lazy("Share")',
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    extract()
    pybabel("init", "--locale", "pl")
    _header, plain, button, wins, day = catalogue = catalogues.read_catalogue(POLISH)
    plain.string, button.string, wins.string, day.string = "Udział", "Udostępnij", WINS, "j E"
    with POLISH.open("wb") as file:
        write_po(file, catalogue)
    make_messages()
    return tmp_path


def test_a_whole_catalogue_passes_compiles_and_does_not_churn(clock, root):
    assert list(catalogues.faults(root)) == []
    polish = gettext.translation("django", root / "locale", ["pl"])
    assert polish.pgettext("result", "Share") == "Udostępnij"
    assert polish.ngettext("<b>%(name)s</b> has %(count)s win.", "", 22) == WINS[1]
    before = POLISH.read_text("utf-8")
    assert "model-written" in before
    assert "#. A button.\n#: templates/page.html\n" in before
    (root / "templates/page.html").write_text(f"\n\n{PAGE}")
    clock.shift(timedelta(days=1))
    make_messages()
    assert POLISH.read_text("utf-8") == before


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Udział", "", "is not translated"),
        ("#, python-format", "#, fuzzy, python-format", "is fuzzy"),
        ("%(count)s wygrane", "%(ile)s wygrane", "unknown placeholder %(ile)s"),
        ("%(count)s wygrane", "wygrane", "lacks the placeholder %(count)s"),
        ("%(name)s</b>: %(count)s wygrana", "</b>: %(count)s", "lacks the placeholder %(name)s"),
        ("wygrane", "100%", "stray %"),
        ("</b>: %(count)s wygrane", ": %(count)s wygrane", "tags"),
        ("Udział", '\\"Udział\\"', "straight quotes"),
        ("msgstr[2]", "msgstr[3]", "needs 3 plural forms"),
        ("Udział", "Część", "django.mo is stale"),
    ],
)
def test_a_bad_edit_is_named(root, old, new, fault):
    POLISH.write_text(POLISH.read_text("utf-8").replace(old, new), "utf-8")
    assert fault in "\n".join(catalogues.faults(root))


def test_a_reworded_sentence_is_missing_and_stale_until_it_is_merged_and_translated(root):
    (root / "game/views.py").write_text('gettext_lazy("Part")')
    extract()
    assert list(catalogues.faults(root)) == ["pl: 'Part' is missing", "pl: 'Share' is stale"]
    make_messages()
    assert list(catalogues.faults(root)) == ["pl: 'Part' is not translated"]
