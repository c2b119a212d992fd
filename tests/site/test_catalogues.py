"""Every shipped language is whole and up to date. `python -m tools.catalogues` mends the files."""

import pytest
from babel.messages import Catalog

from gamesite.languages import available
from tools import catalogues
from tools.messages import calls_in_python, calls_in_template


@pytest.mark.parametrize("language", catalogues.languages())
def test_a_language_is_whole_and_compiled(language):
    catalogue, file = catalogues.updated(language), catalogues.po_file(language)
    assert list(catalogues.faults(catalogue)) == []
    is_compiled = file.with_suffix(".mo").read_bytes() == catalogues.as_mo(catalogue)
    assert is_compiled, "Run: python -m tools.catalogues"


@pytest.mark.parametrize(
    ("message", "translation", "flags", "fault"),
    [
        ("<b>%(a)s</b> beats %(b)s", "%(b)s verliert gegen <b>%(a)s</b>", [], None),
        ("Save", "", [], "no translation"),
        (("%(n)s card", "%(n)s cards"), ("%(n)s Karte", ""), [], "no translation"),
        ("Save", "Speichern", ["fuzzy"], "fuzzy"),
        ("Hello %(name)s", "Hallo %(nome)s", [], "differ"),
        ("Hello {name}", "Hallo", [], "differ"),
        ("%(n)s%% won", "%(n)s % gewonnen", [], "differ"),
        ('<a href="%(url)s">Go</a>', '<a href="%(url)s">Los', [], "differ"),
        ("Press “Save”", 'Drücke "Speichern"', [], "quotation mark"),
        ("`play` ended", "`spielen` endete", [], "differ"),
        ("<code>play</code> ended", "<code>spielen</code> endete", [], "differ"),
    ],
)
def test_a_faulty_translation_is_found(message, translation, flags, fault):
    catalogue = Catalog("de")
    catalogue.add(message, translation, flags=flags)
    assert [fault in each for each in catalogues.faults(catalogue)] == [True] * bool(fault)


def test_adding_a_language_is_adding_a_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    monkeypatch.setattr("sys.argv", ["catalogues", "pt_BR"])
    with pytest.raises(SystemExit, match="pt_BR: no translation: 'Sign in'"):
        catalogues.main()
    assert available([tmp_path]) == [("en", "English"), ("pt-br", "Português Brasileiro")]

    file = catalogues.po_file("pt_BR")
    text = file.read_text("utf-8").replace('"Sign in"\nmsgstr ""', '"Sign in"\nmsgstr "Entrar"')
    file.write_text(text, "utf-8")
    with pytest.raises(SystemExit):
        catalogues.main()
    assert file.read_text("utf-8") == text
    compiled = file.with_suffix(".mo").read_bytes()
    assert b"Entrar" in compiled
    assert compiled == catalogues.as_mo(catalogues.updated("pt_BR"))


def test_messages_are_found_however_deep():
    source = '# Translators: A note.\nphrase("a", x=f(1, plural("b", "c", count=1)))'
    assert [call[1:3] for call in calls_in_python(source)] == [
        ("phrase", ["a"]),
        ("plural", ["b", "c"]),
    ]
    template = """<p>\n    {# Translators: A note. #}\n  {% translate "Draw" context "cards" %}"""
    (call,) = calls_in_template(template)
    assert call[1:] == ("pgettext", ["cards", "Draw"], ["Translators: A note."])
