"""Whatever a player reads can reach a translator, whole."""

import string
from collections import Counter

import pygame
import pytest

from assets.source import messages
from game.data_text import shipped_text
from game.text import Message, Text, counted, in_context, number
from game.ui.theme import Font
from tests import pseudo

IMPORTS = "from game.text import Message, counted, in_context as within\n"
LOADS_SHIPPED_DATA = "game/data_text.py"


def blanks(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name is not None}


def fault(call):
    if not call.forms:
        return "not a literal"
    if any(form != form.strip() for form in call.forms):
        return "a fragment"
    # `counted` fills {n} itself, and a form may leave it out.
    wanted = set().union(*map(blanks, call.forms)) - ({"n"} if "plural" in call.strings else set())
    given = set(call.keywords)
    agree = given - {None} <= wanted if None in given else given == wanted
    return None if agree else "other blanks"


def test_every_template_in_the_code_is_a_whole_literal_with_the_blanks_it_is_given():
    faults = [(file, call.line, fault(call)) for file, call in messages.calls_in_game() if fault(call)]
    allowed = [each for each in faults if each[0] == LOADS_SHIPPED_DATA]
    assert [each for each in faults if each not in allowed] == []
    assert len(allowed) == 1


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("Message('{name} deals', name=name)", None),
        ("counted('A card for {name}', '{n} cards for {name}', 2, name=name)", None),
        ("within('verb', 'Build {value}', **blanks)", None),
        ("Message(f'{name} deals')", "not a literal"),
        ("Message('Pip' + verb)", "not a literal"),
        ("counted('{n} card', plural, 2)", "not a literal"),
        ("within(context, 'Build')", "not a literal"),
        ("map(Message, titles)", "not a literal"),
        ("text.Message(title)", "not a literal"),
        ("Message('{name} deals')", "other blanks"),
        ("Message('{name} deals', who=name)", "other blanks"),
        ("Message('Pip deals', name=name)", "other blanks"),
        ("Message('{} deals', name=name)", "other blanks"),
        ("Message(' and ')", "a fragment"),
        ("counted('{n} card', '{n} cards ', 2)", "a fragment"),
    ],
)
def test_a_bad_template_is_found(code, expected):
    assert [fault(call) for call in messages.calls_in(IMPORTS + code)] == [expected]


def test_a_message_deep_in_anothers_blanks_is_found():
    code = "Message('A {b}', b=joined(', ', [str(Message('B')) for _ in within('c', 'C')]))"
    assert sorted(call.forms for call in messages.calls_in(IMPORTS + code)) == [("A {b}",), ("B",), ("C",)]


def test_no_template_is_used_with_two_plurals():
    plurals = {call.forms for _, call in messages.calls_in_game() if len(call.forms) == 2}
    assert [singular for singular, times in Counter(singular for singular, _ in plurals).items() if times > 1] == []


def test_the_template_has_the_code_and_every_kind_of_data():
    found = {(entry.context, entry.id) for entry in messages.template()}
    assert found >= {
        (None, "The lesson is over"),
        ("route", "Naples"),
        ("london", "The Copper Kettle"),
        ("london/pym", "Mr Pym"),
        ("london/pym", "Pym"),
        ("london/tilly", "{prize}! Mother will never believe it."),
        ("lighthouse/hinnerk", "Tall builds pay. One point to me, for the stairs. No jokers. Don't care for jokes."),
        ("lessons/building", "Your build is waiting, and your 8♠ takes it."),
        ("puzzles/classic-1", "Penny Bun"),
    }


def test_every_shipped_message_is_in_the_pseudo_language_with_its_blanks():
    found = list(messages.messages_in([value for _, value in messages.shipped_data()]))
    assert len(found) > 800
    for message in found:
        amounts = dict.fromkeys(("chips", "mult", "times", "coins"), Text("1"))
        shown = message.filled(prize=Text("♦"), **amounts).translated(pseudo.catalogue())
        assert not set(shown) & set(string.ascii_letters) or message.blanks, shown
        assert ("♦" in shown) == ("♦" in message or "{prize}" in message)


def test_the_pseudo_language_is_longer_in_each_word_and_keeps_blanks_and_plurals():
    assert pseudo.translate("Take the {cost:.1f} cards, Pip") == "Țáķééé țńéé {cost:.1f} çářďšššš, Þíþþþ"
    source = messages.Catalog()
    source.add(("One card", "{n} cards"))
    catalogue = pseudo.compiled(source)
    assert [counted("One card", "{n} cards", n).translated(catalogue) for n in (1, 3)] == ["Óñéé çářďďďď", "3 çářďšššš"]
    assert number(12345).translated(pseudo.catalogue()) == "12,345"


def test_what_was_not_extracted_stays_english():
    for text in (Message("Never in the game"), in_context("other", "Naples"), shipped_text("london/pym", "Mr Pim")):
        assert text.translated(pseudo.catalogue()) == text


@pytest.mark.parametrize("font", Font)
def test_the_games_own_fonts_draw_every_pseudo_letter(font):
    pygame.font.init()
    face = pygame.Font(font.value, 24)

    def drawn(letter):
        return pygame.image.tobytes(face.render(letter, True, "white"), "RGBA")

    letters = pseudo.LETTERS + pseudo.LETTERS.upper()
    assert len(letters) == 52
    assert drawn("ж") == drawn("\uffff")
    assert [letter for letter in letters if letter.isascii() or drawn(letter) == drawn("\uffff")] == []
