import copy
import json
import pickle

import pytest

from game.text import Catalogue, Message, all_of, any_of, counted, decimal, in_context, joined, number, verbatim


class Italian(Catalogue):
    def __init__(self):
        super().__init__()
        self.entries = {
            "": "the header",
            "You": "Tu",
            "{name} deals": "Dà le carte {name}",
            "{name} leads": "Apre {nome}",
            "{most} and {last}": "{most} e {last}",
            ("verb", "Build"): "Costruisci",
            ("digits of a large number", "{thousands},{rest}"): "{thousands}.{rest}",
            ("decimal number", "{whole}.{fraction}"): "{whole},{fraction}",
            ("{n} card", "{n} cards"): ("una carta", "{n} carte"),
        }

    def gettext(self, message):
        return self.entries.get(message, message)

    def pgettext(self, context, message):
        return self.entries.get((context, message), message)

    def ngettext(self, singular, plural, n):
        return self.entries[singular, plural][n != 1]


TEXTS = [
    (Message("{name} deals", name=Message("You")), "You deals", "Dà le carte Tu"),
    (Message("{name} deals", name="You"), "You deals", "Dà le carte You"),
    (Message("{name} deals", name="{name} %s {0}"), "{name} %s {0} deals", "Dà le carte {name} %s {0}"),
    (Message("{name} leads", name="Pip"), "Pip leads", "Pip leads"),
    (Message("A {curly} line"), "A {curly} line", "A {curly} line"),
    (Message(""), "", ""),
    (verbatim("You"), "You", "You"),
    (counted("{n} card", "{n} cards", 1), "1 card", "una carta"),
    (counted("{n} card", "{n} cards", 0).upper(), "0 CARDS", "0 CARTE"),
    (in_context("verb", "Build"), "Build", "Costruisci"),
    (joined(" · ", [Message("You"), verbatim(""), 0]), "You · 0", "Tu · 0"),
    (all_of([1, 2, Message("You")]), "1, 2 and You", "1, 2 e Tu"),
    (Message("{name} deals").filled(name=Message("You")), "You deals", "Dà le carte Tu"),
    (verbatim("{name} deals {n} {").filled(name=Message("You")), "You deals {n} {", "Tu deals {n} {"),
    (decimal(1.25, ".3g"), "1.25", "1,25"),
    (decimal(2, ".3g"), "2", "2"),
    (any_of([7]), "7", "7"),
    (number(-1234567), "-1,234,567", "-1.234.567"),
]


@pytest.mark.parametrize(("text", "english", "italian"), TEXTS)
def test_text_reads_in_english_and_translates_after_any_journey(text, english, italian):
    assert json.loads(json.dumps(text)) == english
    for same in (text, pickle.loads(pickle.dumps(text)), copy.deepcopy(text)):
        assert (same, same.translated(Italian())) == (english, italian)
