"""What `make messages` extracts and compiles, and what `make lint` refuses."""

import gettext

import pytest

from tools import catalogues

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


@pytest.fixture
def root(tmp_path):
    for name, text in {
        "templates/page.html": PAGE,
        "game/admin/words.py": '_("For editors")',
        "game/views.py": 'gettext_lazy("Share")',
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    catalogues.update(tmp_path, ["pl"])
    plain, button, wins, day = catalogue = catalogues.read(tmp_path, "pl")
    plain.msgstr, button.msgstr, day.msgstr = "Udział", "Udostępnij", "j E"
    wins.msgstr_plural = dict(enumerate(WINS))
    catalogues.write(tmp_path, "pl", catalogue)
    return tmp_path


def test_a_whole_catalogue_passes_compiles_and_does_not_churn(root):
    assert list(catalogues.faults(root)) == []
    polish = gettext.translation("django", root / "locale", ["pl"])
    assert polish.pgettext("result", "Share") == "Udostępnij"
    assert polish.ngettext("<b>%(name)s</b> has %(count)s win.", "", 22) == WINS[1]
    before = catalogues.path_of(root, "pl").read_text("utf-8")
    assert "model-written" in before
    assert "#. Translators: A button.\n#: templates/page.html\n" in before
    (root / "templates/page.html").write_text(f"\n\n{PAGE}")
    catalogues.update(root)
    assert catalogues.path_of(root, "pl").read_text("utf-8") == before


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
    path = catalogues.path_of(root, "pl")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert fault in "\n".join(catalogues.faults(root))


def test_a_reworded_sentence_is_missing_and_stale_until_it_is_merged_and_translated(root):
    (root / "game/views.py").write_text('gettext_lazy("Part")')
    assert list(catalogues.faults(root)) == ["pl: 'Part' is missing", "pl: 'Share' is stale"]
    catalogues.update(root)
    assert list(catalogues.faults(root)) == ["pl: 'Part' is not translated"]
