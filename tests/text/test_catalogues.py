"""The shipped catalogues, the command that keeps them, and which language is chosen."""

import json
import subprocess
import sys
from functools import cache

import pytest

from assets.source import messages
from game import languages
from game.engine import Rules
from game.engine.games import GAMES
from game.languages import LOCALE, Language, chosen
from game.text import BLANK, Message, catalogues, counted, in_context, number
from game.ui import fonts
from game.ui.theme import Font
from game.venues.signatures import read_signature

SHIPPED = sorted(LOCALE.glob("*.po"))
HEADER = 'msgid ""\nmsgstr "Language: fr\\nPlural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'


@cache
def template():
    return messages.as_po(messages.template())


def french(entries):
    return catalogues.opened(catalogues.compiled(HEADER + entries))


def test_every_catalogue_has_every_message_with_its_blanks_and_none_fuzzy():
    assert [file.stem for file in SHIPPED] == ["es", "it"]
    wanted = {(each.msgctxt, each.msgid, each.msgid_plural) for each in template()}
    for file in SHIPPED:
        entries = catalogues.parsed(file.read_text("utf-8"))
        had = {(each.msgctxt, each.msgid, each.msgid_plural) for each in entries if not each.obsolete}
        assert had ^ wanted == set(), "Run python -m assets.source.messages, and translate what it lists"
        assert [(each.msgid, fault) for each in entries if (fault := catalogues.fault_of(each))] == []


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_the_games_own_fonts_draw_every_letter_of_a_translation(player, file):
    entries = catalogues.parsed(file.read_text("utf-8"))
    english = set("".join(each.msgid for each in entries))
    letters = set("".join(each.msgstr + "".join(each.msgstr_plural.values()) for each in entries)) - english
    assert letters
    for font in Font:
        assert [each for each in letters if not each.isspace() and not fonts.own_typeface(each.upper(), font)] == []


@pytest.mark.parametrize(
    "broken",
    [
        'msgstr ""',
        'msgstr " "',
        'msgstr "On donne"',
        'msgstr "{nom} donne"',
        'msgstr "{name donne"',
        'msgstr "{name.__class__} donne"',
        'msgstr "{name} donne {n}"',
    ],
)
def test_a_broken_entry_shows_the_english_and_costs_no_other(broken):
    catalogue = french(f'msgid "{{name}} deals"\n{broken}\n\nmsgid "Hint"\nmsgstr "Conseil"\n')
    assert Message("{name} deals", name="Zoë").translated(catalogue) == "Zoë deals"
    assert Message("Hint").translated(catalogue) == "Conseil"


def test_a_fuzzy_entry_shows_the_english_and_plurals_and_contexts_are_followed():
    catalogue = french(
        '#, fuzzy\nmsgid "Hint"\nmsgstr "Conseil"\n\nmsgctxt "verb"\nmsgid "Build"\nmsgstr "Bâtir"\n\n'
        'msgid "{n} card"\nmsgid_plural "{n} cards"\nmsgstr[0] "{n} carte"\nmsgstr[1] "{n} cartes"\n'
    )
    texts = Message("Hint"), in_context("verb", "Build"), *(counted("{n} card", "{n} cards", n) for n in (0, 2))
    assert [text.translated(catalogue) for text in texts] == ["Hint", "Bâtir", "0 carte", "2 cartes"]


@pytest.mark.parametrize(
    ("wanted", "system", "code", "game"),
    [
        (None, [], "en", ""),
        (None, ["it-CH"], "it", "scopa"),
        (None, ["es_DO.UTF-8"], "es", "dominican"),
        (None, ["es-419"], "es", "escoba"),
        (None, ["ES_ar"], "es", "escoba"),
        (None, ["fr_FR", "it_IT", "en_GB"], "it", "scopa"),
        (None, ["en_US", "es_US"], "en", ""),
        (None, ["C", "", "de_DE@euro"], "en", ""),
        ("en", ["it_IT"], "en", ""),
        ("es", ["en_US", "es_DO"], "es", "dominican"),
        ("es_DO", ["es_ES"], "es", "dominican"),
        ("gone", ["it_IT"], "it", "scopa"),
    ],
)
def test_the_language_is_the_players_or_the_systems_or_english(wanted, system, code, game):
    language = chosen(wanted, system)
    assert (language.code, language.quick_game) == (code, game)


def test_numbers_are_written_in_each_languages_way():
    assert {number(1234567).translated(chosen(code, ()).catalogue()) for code in ("it", "es")} <= {
        "1.234.567",
        "1\u00a0234\u00a0567",
    }


def test_a_new_language_needs_only_its_file_and_an_update_keeps_what_is_translated(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(messages, "as_po", lambda _, source=template(): source)  # noqa: B008
    monkeypatch.setattr(messages, "template", lambda: None)
    monkeypatch.setattr(languages, "LOCALE", tmp_path)
    messages.main(["fr"], tmp_path)
    file = tmp_path / "fr.po"
    text = file.read_text("utf-8").replace('msgid "Hint"\nmsgstr ""', 'msgid "Hint"\nmsgstr "Conseil"')
    file.write_text(text + '\nmsgid "No longer said"\nmsgstr "Plus dit"\n', "utf-8")
    messages.main([], tmp_path)
    assert f"fr.po: {len(template())} messages, {len(template()) - 1} to do" in capsys.readouterr().out
    assert '#~ msgstr "Plus dit"' in file.read_text("utf-8")
    language = chosen(None, ["fr_CA"])
    assert language.name == "Français"
    assert [Message(each).translated(language.catalogue()) for each in ("Hint", "Undo")] == ["Conseil", "Undo"]


def test_a_catalogue_that_is_not_po_is_named_with_its_line(tmp_path):
    (file := tmp_path / "fr.po").write_text(HEADER + 'msgid "Hint"\nConseil\n', "utf-8")
    with pytest.raises(catalogues.CatalogueError, match="line 5"):
        Language("fr", file=file).catalogue()


def test_a_saved_signature_is_translated_by_a_game_that_has_not_read_its_venue():
    saved = [Rules.of(read_signature(kind, BLANK, GAMES["classic"])[1]).to_dict() for kind in ("rank Q", "rank 7")]
    script = """
import json, sys
from game.engine import Rules
from game.languages import chosen
for saved in json.load(sys.stdin):
    line = Rules.from_dict(saved).game.lines[-1]
    assert all(text.translated(chosen("it", ()).catalogue()) != text for text in (line.name, line.phrase)), line
"""
    subprocess.run([sys.executable, "-c", script], input=json.dumps(saved), text=True, check=True)
