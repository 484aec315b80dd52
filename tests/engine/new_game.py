"""A game that the program does not ship, made only of the parts that it does."""

from game.engine.cards import cards_of
from game.engine.games import SWEEPS, Game
from game.engine.parts.dealing import Passes
from game.engine.parts.ending import FirstTo
from game.engine.parts.lines import AtLeast, Most, Prizes
from game.engine.parts.values import counting
from game.text import Message

HEARTS = Game(
    "hearts",
    Message("Hearts"),
    Message("Thirty-six cards, from six to ace, which count 1 to 9. Collect hearts, queens and kings."),
    lines=(
        Most("hearts", Message("Hearts"), 2, cards_of(suits="H"), title=Message("Most hearts")),
        Prizes("queens", Message("Queens"), 1, cards_of("Q")),
        AtLeast("kings", Message("Kings"), 3, cards_of("K"), need=3, title=Message("Three kings")),
        SWEEPS,
    ),
    values=counting("6789TJQKA"),
    ending=FirstTo(15),
    pack=cards_of("6789TJQKA"),
    dealing=Passes(to_hands=(3,), to_table=(6,)),
)
