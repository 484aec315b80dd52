"""Why one move is better than another: the weightiest claims that tell them apart, put into a few sentences."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

from game.ai.capture_index import TooMuchWorkError
from game.ai.claims import Claim, named
from game.ai.endgame import EndgameSolver
from game.ai.ending_claims import EndingComparison
from game.ai.hand_claims import HandComparison
from game.ai.prospect import PlayedOut, Prospect
from game.ai.table_claims import TableComparison
from game.engine import Kind, Move, PlayerView, Rules
from game.text import BLANK, Message, Text, joined

GENERIC = Message("This does better over many guesses at the hidden cards.")
CLOSE = Message("The two moves are about equal.")
CLOSE_EVEN_SO = Message("The two are about equal, though.")
SAME = Message("With best play the two moves score the same.")

_ROOM = 150  # characters, past which no second claim is added
_OVERRUN = 20  # further characters that a first claim may use
_SECOND_SHARE = 0.3  # of the first claim's weight, below which a second would only distract


@dataclass(frozen=True)
class Contrast:
    """A move compared with another."""

    other: Move
    claims: tuple[Claim, ...]  # weightiest first
    close: bool = False
    solved: bool = False

    def told(self, opening: Text = BLANK, room: int = _ROOM) -> tuple[Text, tuple[Claim, ...]]:
        """The reason, and the claims that it makes."""
        ending = CLOSE_EVEN_SO if self.close else BLANK
        room -= len(opening) + len(ending) + 2
        fitting = [claim for claim in self.claims if len(claim.sentence) <= room + _OVERRUN]
        if not fitting:
            return joined(" ", (opening, (SAME if self.solved else CLOSE) if self.close else GENERIC)), ()
        first, *rest = fitting
        least = 0 if self.solved else _SECOND_SHARE * first.weight
        room -= len(first.sentence)
        seconds = [
            each for each in rest if each.topic != first.topic and each.weight >= least and len(each.sentence) <= room
        ]
        said = (first,) if self.close else (first, *seconds[:1])
        return joined(" ", (opening, *(each.sentence for each in said), ending)), said


def contrast(
    view: PlayerView, better: Move, other: Move, close: bool = False, solver: EndgameSolver | None = None
) -> Contrast:
    """`close` is a search's opinion. In an ending the solver's replaces it, if its budget allows."""
    if solver:
        with suppress(TooMuchWorkError):
            ours, theirs = (PlayedOut(view, solver.best_line(move)) for move in (better, other))
            gain = solver.value(better) - solver.value(other)
            if gain >= 0:
                claims = _weightiest(EndingComparison(ours, theirs).claims(solver.for_match)) if gain else ()
                return Contrast(other, claims, not gain, solved=True)
    elif not view.unseen:  # the round's last card
        ours, theirs = (PlayedOut(view, [move]) for move in (better, other))
        if claims := _weightiest(EndingComparison(ours, theirs).claims(for_match=True)):
            return Contrast(other, claims, close, solved=True)
    prospects = Prospect(view, better), Prospect(view, other)
    found = chain(TableComparison(*prospects).claims(), HandComparison(*prospects).claims())
    return Contrast(other, _weightiest(found), close)


def _weightiest(claims: Iterable[Claim]) -> tuple[Claim, ...]:
    return tuple(sorted(claims, key=attrgetter("weight"), reverse=True))


def rather_than(rules: Rules, move: Move, other: Move) -> Text:
    """How a hint opens."""
    blanks = {
        **{"card": rules.card_name(move.card), "cards": named(rules, move.targets), "value": move.value},
        **{
            "other_card": rules.card_name(other.card),
            "other_cards": named(rules, other.targets),
            "other_value": other.value,
        },
    }
    match move.kind, other.kind:
        case Kind.TAKE, Kind.TAKE if move.card == other.card:
            return Message("With {card}, take {cards} rather than {other_cards}.", **blanks)
        case Kind.TAKE, Kind.TRAIL if move.card == other.card:
            return Message("Take {cards} with {card} rather than trail it.", **blanks)
        case Kind.TAKE, Kind.TAKE:
            return Message("Take {cards} with {card} rather than {other_cards} with {other_card}.", **blanks)
        case Kind.TAKE, Kind.BUILD:
            return Message("Take {cards} with {card} rather than build {other_value} with {other_card}.", **blanks)
        case Kind.TAKE, Kind.TRAIL:
            return Message("Take {cards} with {card} rather than trail {other_card}.", **blanks)
        case Kind.BUILD, Kind.TAKE:
            return Message("Build {value} with {card} rather than take {other_cards} with {other_card}.", **blanks)
        case Kind.BUILD, Kind.BUILD if (move.value, move.card) == (other.value, other.card):
            return Message("Build {value} with {card} on {cards} rather than on {other_cards}.", **blanks)
        case Kind.BUILD, Kind.BUILD:
            return Message("Build {value} with {card} rather than {other_value} with {other_card}.", **blanks)
        case Kind.BUILD, Kind.TRAIL:
            return Message("Build {value} with {card} rather than trail {other_card}.", **blanks)
        case Kind.TRAIL, Kind.TAKE:
            return Message("Trail {card} rather than take {other_cards} with {other_card}.", **blanks)
        case Kind.TRAIL, Kind.BUILD:
            return Message("Trail {card} rather than build {other_value} with {other_card}.", **blanks)
    return Message("Trail {card} rather than {other_card}.", **blanks)


def passed_over(rules: Rules, other: Move) -> Text:
    """How a review opens when the better move was played."""
    card, cards = rules.card_name(other.card), named(rules, other.targets)
    if other.kind is Kind.TAKE:
        return Message("Master too would choose it over taking {cards} with {card}.", cards=cards, card=card)
    if other.kind is Kind.BUILD:
        return Message(
            "Master too would choose it over building {value} with {card} on {cards}.",
            value=other.value,
            card=card,
            cards=cards,
        )
    return Message("Master too would choose it over trailing {card}.", card=card)


def only_move(rules: Rules, move: Move) -> Text:
    card, cards = rules.card_name(move.card), named(rules, move.targets)
    if move.kind is Kind.TAKE:
        return Message("Taking {cards} with {card} is the only move allowed.", cards=cards, card=card)
    if move.kind is Kind.BUILD:
        return Message("Building {value} with {card} is the only move allowed.", value=move.value, card=card)
    if not rules.game.building.has_builds:
        return Message("Trailing {card} is the only move, as it can take nothing.", card=card)
    return Message("Trailing {card} is the only move, as it can neither take nor build.", card=card)
