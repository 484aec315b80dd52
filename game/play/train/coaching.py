"""What the steward tells a newcomer, each thing at the first moment when it is of use."""

from enum import Enum, auto

from game.engine.listing import builds, takes
from game.play.train.sitting import Sitting
from game.text import Message, Text, number


class Tip(Enum):
    TAKE = auto()
    TRAIL = auto()
    PAY = auto()
    BUILD = auto()
    COLLECT = auto()
    SWAP = auto()

    def words(self, fare: int) -> Text:
        return {
            Tip.TAKE: Message("Play a card to take table cards that match it or add up to it. J is 11, Q 12, K 13."),
            Tip.TRAIL: Message("No take? Lay a card on the table: that is a trail. The house keeps five there."),
            Tip.PAY: Message(
                "Takes pay chips × mult, so big ones pay most. Make {fare} in three deals.", fare=number(fare)
            ),
            Tip.BUILD: Message("Build: add a card to table cards to make a value that you hold. Builds pay extra."),
            Tip.COLLECT: Message("Now take your build, or add to it and risk a theft."),
            Tip.SWAP: Message("A useless card? Swap it. That costs no turn."),
        }[self]


def next_tip(sitting: Sitting, given: set[Tip]) -> Tip | None:
    position = sitting.position
    can_take = any(next(takes(position, card), None) for card in position.hand)
    can_build = any(next(builds(position, card), None) for card in position.hand)
    due = {
        Tip.TAKE: not sitting.counts and can_take,
        Tip.COLLECT: bool(position.owed()),
        Tip.PAY: bool(sitting.counts) or Tip.TAKE in given,
        Tip.BUILD: can_build and (Tip.PAY in given or not can_take),
        Tip.SWAP: bool(sitting.swaps) and (not can_take or Tip.BUILD in given),
        Tip.TRAIL: not can_take,
    }
    return next((tip for tip, useful in due.items() if useful and tip not in given), None)
