"""A maker's venue in other languages."""

import pickle

import pytest

from game.cli import main
from game.data_text import MakersText, texts_in
from game.languages import chosen
from game.text import ENGLISH, with_latin_suits
from game.venues.loading import load_venue
from game.venues.starter import copy_starter
from tests.venues.making import make

ITALIAN, SPANISH = (chosen(code, ()).catalogue() for code in ("it", "es"))
TITLE = 'msgid "Café Zoë"\nmsgstr "Caffè Zoë"\n'


def with_italian(folder, content, name="locale/it.po"):
    (make(folder) / name).parent.mkdir()
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_venue(folder)


def test_the_command_writes_a_catalogue_whose_lines_are_shown_and_the_rest_stay_the_makers(tmp_path, capsys):
    command, file = ["check-level", str(make(tmp_path)), "--translate", "it"], tmp_path / "locale" / "it.po"
    assert main(command) == 0
    hello = 'msgctxt "ada"\nmsgid "Hello."\nmsgstr "'
    file.write_text(file.read_text("utf-8").replace(hello, hello + "Ciao."), "utf-8")
    assert main(command) == 0
    assert "it.po: 1 of" in capsys.readouterr().out
    venue = load_venue(tmp_path)
    first, second = next(lines for lines in venue.opponent("ada").lines.values() if "Hello." in lines)
    assert [first.translated(each) for each in (ITALIAN, SPANISH, ENGLISH)] == ["Ciao.", "Hello.", "Hello."]
    assert (second.translated(ITALIAN), venue.warnings) == ("Good day.", ())
    assert pickle.loads(pickle.dumps(with_latin_suits(first))).translated(ITALIAN) == "Ciao."


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (TITLE, "Locale/IT.PO"),
        (TITLE.replace("\n", "\r\n"), "locale/it.po"),
        (TITLE.encode("utf-8-sig"), "locale/it.po"),
        (TITLE.encode("utf-16"), "locale/it.po"),
        (TITLE.replace("Caffè ", " Caffè\\n\\t"), "locale/it.po"),
    ],
)
def test_a_catalogue_is_read_however_an_editor_saved_it(tmp_path, content, name):
    assert with_italian(tmp_path, content, name).title.translated(ITALIAN) == "Caffè Zoë"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TITLE + "oops\n", "line 3"),
        (TITLE.encode("latin-1"), "not UTF-8"),
        (TITLE.replace("Caffè", "{prize}"), "blanks"),
        (TITLE + "#" * 1_000_000, "bytes"),
    ],
    ids=["syntax", "encoding", "blanks", "size"],
)
def test_a_faulty_catalogue_is_a_warning_and_the_venue_shows_its_own_words(tmp_path, content, cause):
    venue = with_italian(tmp_path, content)
    assert venue.title.translated(ITALIAN) == "Café Zoë"
    assert [cause in str(each) and "it.po" in str(each) for each in venue.warnings] == [True]


def test_a_makers_word_is_never_taken_for_one_of_the_games(tmp_path):
    venue = load_venue(make(tmp_path, ("Café Zoë", "Settings")))
    assert venue.title.translated(ITALIAN) == "Settings"


def test_the_command_leaves_a_catalogue_that_it_cannot_read_as_it_is(tmp_path, capsys):
    with_italian(tmp_path, "oops\n")
    assert main(["check-level", str(tmp_path), "--translate", "it"]) == 1
    assert "left as it is" in capsys.readouterr().err
    assert (tmp_path / "locale" / "it.po").read_text() == "oops\n"


def test_a_copy_of_the_starter_is_translated_whole(tmp_path):
    venue = load_venue(copy_starter(tmp_path))
    own = [text for text in texts_in(venue) if isinstance(text, MakersText)]
    assert len(own) > 60
    assert [text for text in own if set(text.translations) != {"it", "es"}] == []
