"""Whatever a maker types in cast.toml works, warns, or is refused with the mend."""

import re

import pytest

from game.venues.loading import load_venue
from tests.venues.drawings import bitmap, put, warnings_of
from tests.venues.making import CAST, ada_has, make, refusal

PERSIAN = "علی\u200cرضا"


def with_ada_as(folder, person, *swaps):
    cast = CAST.replace("[ada]", f'["{person}"]').replace('"Ada"', f'"{person}"').replace("Hello.", person)
    return make(folder, ('name="ada"', f'name="{person}"'), *swaps, cast=cast)


@pytest.mark.parametrize("person", ["सीता", "கமலா", "น้ำ", "שָׂרָה", "李 明", "ශ්\u200dරී", PERSIAN])
def test_an_id_may_be_in_any_script_and_names_keep_their_joiners(tmp_path, person):
    venue = load_venue(put(with_ada_as(tmp_path, person, ("Café Zoë", person)), {f"cast/{person}.png": bitmap()}))
    ada = venue.opponents[0]
    assert (ada.name, ada.lines["greeting"][0], venue.title) == (person,) * 3
    assert (ada.portrait.file.stem, venue.warnings) == (person, ())


def test_an_id_has_no_joiners_since_progress_was_always_kept_without_them(tmp_path):
    joins = '<property name="style"', f'<property name="joined_by" value="{PERSIAN}"/><property name="style"'
    venue = load_venue(with_ada_as(tmp_path, PERSIAN, joins))
    assert venue.opponents[0].id == venue.opponents[1].challenge.joined_by[0] == "علیرضا"


def test_joiners_do_not_count_towards_a_limit(tmp_path):
    name = "\u200c".join("ب" * 28)
    assert load_venue(make(tmp_path, cast=CAST.replace("Ada", name))).opponents[0].name == name


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("about = “Ada”", "curly quotes; type straight ones"),
        ("about = ‘Ada’", "curly quotes"),
        ('about = "Ada”', "curly quotes"),
        ("about = „Ada“", "curly quotes"),
        ("win = [«Oui»]", "curly quotes"),
        ("[“eve”]", "curly quotes"),
        ("[noël]", r'needs quotes; write \["noël"\]'),
        ("[Mr Pym]", r'write \["Mr Pym"\]'),
        ("[सीता]", r'write \["सीता"\]'),
        ("about = A cook", r'words go in quotes; write about = "\.\.\."'),
        ("about = It’s me", "words go in quotes"),
        ('about: "A cook"', 'write it as key = "words"'),
        ('about = "A cook', "quotes are not closed"),
        ("about = 'It's me'", "apostrophe.*double quotes"),
        ('about = "The "best" cook"', "a quote inside"),
        (r'about = "\o/"', "backslash"),
        ('about\u00a0= "A cook"', r"U\+00A0"),
        ('name = "Eve"', "given twice"),
        ("[ada]", "given twice"),
        ('win = "One.", "Two."', "square brackets"),
        ('win = ["One." "Two."]', "a comma after each"),
        ('last deal = "Now."', "one word"),
        ("```toml", "pasted"),
        ("// a note", "starts with #"),
        ("[eve", "square brackets"),
    ],
)
def test_a_line_that_is_not_toml_is_named_with_its_mend(tmp_path, line, mend):
    told = refusal(make(tmp_path, cast=CAST.replace("greeting =", f"{line}\ngreeting =")))
    assert re.search(rf"cast\.toml: line 3, .*{mend}", told)


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        ("[ada]", "[Ada]", r"\[Ada\]: .*rename it to one of ada, zoë, max"),
        ("[ada]", "[[ada]]", "single brackets"),
        ("[ada]", 'title = "Café"\n[ada]', "title: .*under a person's heading"),
        ("greeting", "Greeting", "did you mean 'greeting'"),
        ('["zoë"]', "[zoe]", r'has no \["zoë"\] table; add one'),
    ],
)
def test_a_misplaced_table_or_key_is_refused_with_its_mend(tmp_path, old, new, mend):
    assert re.search(mend, refusal(make(tmp_path, cast=CAST.replace(old, new))))


@pytest.mark.parametrize("name", ["cast.toml.txt", "cast.txt", "cast.tml", "casts.toml", "cast.toml.toml", "cast"])
def test_a_cast_under_nearly_its_name_is_refused_with_the_mend(tmp_path, name):
    (make(tmp_path) / "cast.toml").rename(tmp_path / name)
    assert f"{name}: cast.toml is missing; save this as plain text, named just cast.toml" in refusal(tmp_path)


def test_capitals_in_the_casts_name_do_not_matter(tmp_path):
    (make(tmp_path) / "cast.toml").rename(tmp_path / "Cast.TOML")
    assert not load_venue(tmp_path).warnings


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('locked = "Not yet."', r"\[ada\]: locked is never said"),
        ('win = ["Ha.", "Ha."]', "win has 'Ha.' 2 times"),
        ('win = "Bad luck, {player}."', "{player} in win is shown as typed"),
        ('invite = "Mind the {prize}."', "{prize} in invite is shown as typed"),
        ('[[ending]]\nwords = "Fin."', "never said.*farewell"),
        ('["zoe\u0308"]\nname = "Z"', "there twice"),
    ],
)
def test_words_that_no_player_would_read_as_meant_warn(tmp_path, line, told):
    venue = load_venue(make(tmp_path, cast=CAST.replace('["zoë"]', f'{line}\n["zoë"]')))
    assert re.search(rf"cast\.toml: .*{told}", warnings_of(venue))


def test_lines_about_builds_warn_in_a_game_that_has_none(tmp_path):
    cast = CAST.replace("greeting", "steal")
    assert not load_venue(make(tmp_path, ada_has(), cast=cast)).warnings
    venue = load_venue(make(tmp_path, ("royal", "scopa"), (", ace_high=true", ""), cast=cast))
    assert "steal is never said, as this game has no builds" in warnings_of(venue)


@pytest.mark.parametrize("name", ["ジョン・スミス", "བཀྲ་ཤིས", "o'brien", "d’arcy", "阿卜杜拉·买买提"])
def test_an_id_may_have_the_sign_that_parts_a_name(tmp_path, name):
    make(tmp_path, ('name="ada"', f'name="{name}"'), cast=CAST.replace("[ada]", f'["{name}"]'))
    assert load_venue(tmp_path).opponent(name)


def test_marks_do_not_count_against_a_name_unless_they_are_heaped(tmp_path):
    name = "श्रीमती लक्ष्मीबाई त्रिपाठी शर्मा"
    assert load_venue(make(tmp_path, cast=CAST.replace("Ada", name))).opponent("ada").name == name
    assert "shorten it" in refusal(make(tmp_path, cast=CAST.replace("Ada", "x" + "\u0301" * 60)))
