"""When a table's signature bites: as a round is shown, and in a move that has not been made yet."""

from dataclasses import dataclass, replace

from game.engine import Kind, Move, Position, Rules, Turn, check
from game.engine.cards import added_to
from game.engine.position import cards_in
from game.engine.scoring import Tally
from game.play.shown_round import ShownRound
from game.text import BLANK, Message, Text
from game.venues.signatures import Signature
from game.venues.venue import Challenge


@dataclass(frozen=True)
class Bite:
    side: int
    points: int  # 0 for a lead, which may yet be lost


def signature_in(rules: Rules, challenge: Challenge) -> Signature | None:
    """None for a match that began before the signature was added or changed."""
    signature = challenge.signature
    shared = (line for line in challenge.rules.lines if line in rules.lines)
    return signature if signature and any(line.id == signature.line for line in shared) else None


def tally_of(signature: Signature, shown: ShownRound) -> Tally | None:
    """None in a round for which its line has stopped."""
    return next((tally for tally in shown.tallies if tally.line.id == signature.line), None)


def bite_since(signature: Signature, before: Tally | None, shown: ShownRound) -> Bite | None:
    after = tally_of(signature, shown)
    if not before or not after or (side := signature.bites(before, after)) is None or shown.need_of(side):
        return None
    if after.line.passing:  # until the last deal, it changes hands at every take and means nothing
        return None if shown.stock else Bite(side, 0)
    if after.line.contested:
        return Bite(side, after.line.points if after.clinched == side else 0)
    return Bite(side, after.points[side] - before.points[side])


def foretold(signature: Signature | None, shown: ShownRound, position: Position, move: Move) -> Text:
    """What a legal move would have from the signature; blank if nothing."""
    if not signature or move.kind is not Kind.TAKE:
        return BLANK
    outcome, side = check(position, move), shown.rules.side_of(position.seat)
    after = replace(
        shown,
        piles=added_to(shown.piles, side, *cards_in(outcome.things), move.card),
        sweeps=added_to(shown.sweeps, side, move.card) if outcome.sweep else shown.sweeps,
        history=[*shown.history, Turn(position.seat, move, position.table, shown.deal, outcome.sweep)],
        last_taker=side,
    )
    bite = bite_since(signature, tally_of(signature, shown), after)
    if not bite or bite.side != side:
        return BLANK
    if bite.points:
        return Message("{signature} +{points}", signature=signature.title, points=bite.points)
    return Message("{signature}: the lead", signature=signature.title)
