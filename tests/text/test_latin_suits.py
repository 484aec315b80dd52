import pickle

import pytest

from game.engine import Card
from game.text import ENGLISH, Message, by_pack, counted, in_context, joined, verbatim, with_latin_suits
from tests import pseudo


def shown(text, language=ENGLISH):
    return with_latin_suits(text).translated(language)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (Message("the queen of hearts"), "the knight of cups"),
        (Message("Jack of spades, king of clubs"), "Knave of swords, king of clubs"),
        (Message("Most diamonds").upper(), "MOST COINS"),
        (in_context("a line", "Diamonds"), "Coins"),
        (counted("{n} diamond", "{n} diamonds", 1), "1 coin"),
        (counted("{n} diamond", "{n} diamonds", 6), "6 coins"),
        (Message("A♦, J♥, Q♠, K♣ and 7♦"), "1🪙, 8🏆, 9🗡, 10🪵 and 7🪙"),
        (joined(" ", [Card(each).name for each in ("AD", "JH", "QS", "KC", "7D")]), "1🪙 8🏆 9🗡 10🪵 7🪙"),
        (
            Message("Jack, queen and king count. Queen or king wins."),
            "Knave, knight and king count. Knight or king wins.",
        ),
        (Message("Jack is 8. Jack is a sailor."), "Knave is 8. Jack is a sailor."),
        (Message("{diamonds} for a jack", diamonds=3), "3 for a knave"),
        (Message("{name} takes diamonds", name=verbatim("queen of hearts K♦")), "queen of hearts K♦ takes coins"),
        (Message("Royal Spade, Diamond and a hearty jackpot"), "Royal Spade, Diamond and a hearty jackpot"),
        (in_context("key or button", "A"), "A"),
        (by_pack(verbatim("one"), verbatim("other")), "other"),
    ],
)
def test_cards_are_reworded_and_names_are_not(text, expected):
    assert shown(text) == shown(with_latin_suits(text)) == shown(pickle.loads(pickle.dumps(text))) == expected


def test_other_programs_read_the_french_words():
    assert with_latin_suits(Card("QH").name) == Card("QH").name.translated(ENGLISH) == "Q♥"


def test_a_translator_is_given_the_reworded_sentence():
    assert shown(Message("a queen"), pseudo.catalogue()) == pseudo.translate("a knight")
