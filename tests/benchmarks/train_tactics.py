"""How the simulated players choose at a table. They never see the stock, nor the other hand unless it is open."""

from dataclasses import replace
from itertools import islice
from math import comb
from typing import NamedTuple

from game.engine import Card, Kind, Move, check, is_legal, legal_moves
from game.engine.cards import without
from game.engine.listing import builds, takes
from game.engine.position import cards_in
from game.play.charms.bends import PLAYER
from game.play.charms.count import count
from game.play.train import tuning
from game.play.train.sitting import RIVAL_SEAT, Swap

MOST_MOVES = 12  # of one kind that are looked at, for each card
LOOSE_STAYS = 0.7  # the chance that the opponent leaves the loose cards that a plan needs
UNRAISED = 0.85  # and that they do not raise a single build


class Plan(NamedTuple):
    worth: float
    move: Move
    then: Card | None = None  # the card that is to take next


def at_random(sitting, dice):
    return dice.choice(list(islice(legal_moves(sitting.position), 200)))


def grabbing(sitting, dice):
    """The take that pays best, and otherwise any trail."""
    position = sitting.position
    return max(_takes(position), key=lambda move: sitting.price(move).pay, default=None) or dice.choice(
        _trails(position)
    )


def planning(sitting, _dice=None):
    """The move that pays best together with the next, once its idle cards are swapped."""
    position, wanted = sitting.position, sitting.terms.fare - sitting.score
    pays = {move: sitting.price(move).pay for move in _takes(position)}
    if pays and max(pays.values()) >= wanted:
        return max(pays, key=pays.get)
    made = [move for card in position.hand for move in islice(builds(position, card), MOST_MOVES)]
    richest = sorted(pays, key=pays.get, reverse=True)[:3]
    plans = [_plan(sitting, move, pays.get(move, 0)) for move in (*richest, *made, *_trails(position))]
    return _swap(sitting, plans) or max(plans, key=lambda plan: plan.worth).move


def _swap(sitting, plans):
    """Of the highest card that no take or build needs, unless a charm pays for the swaps that are kept."""
    if not sitting.swaps or any(effect.per == "swaps" for _, effect in sitting.kit.on_takes):
        return None
    position = sitting.position
    busy = {card for plan in plans if plan.move.kind is not Kind.TRAIL for card in (plan.move.card, plan.then)}
    idle = [card for card in position.hand if card not in busy and position.backs(card, position.owed())]
    return Swap(max(idle, key=position.hand_values)) if idle else None


def _plan(sitting, move, pay):
    now, wanted = sitting.position, sitting.terms.fare - sitting.score
    after = replace(now, table=check(now, move).table, hand=without(now.hand, move.card))
    best = Plan(pay, move)
    for card in after.hand:
        if move.kind is Kind.BUILD and move.value not in after.hand_values(card):
            continue
        if take := max(islice(takes(after, card), MOST_MOVES), key=lambda each: len(each.targets), default=None):
            paid = sitting.price(take, after)
            if move.kind is Kind.TAKE and not paid.pay:  # some rules pay only from the second take
                paid = count(replace(paid.haul, earlier=1), sitting.kit, tuning.RATES)
            worth = pay + min(paid.pay, wanted - pay) * _chance_to_stay(sitting, paid.haul)
            if worth > best.worth:
                best = Plan(worth, move, card)
    return best


def _chance_to_stay(sitting, haul):
    """That a take is still there after the opponent's move."""
    bends, theirs = sitting.kit.bends, sitting.round.hands[RIVAL_SEAT]
    if not theirs:
        return 1
    chance = LOOSE_STAYS ** (len(haul.outcome.things) - len(haul.builds))
    if not haul.builds or (bends.no_stealing and all(build.owner == PLAYER for build in haul.builds)):
        return chance
    if not bends.no_raising and not all(build.multiple for build in haul.builds):
        chance *= UNRAISED
    possible = theirs if bends.open_hand else _unseen(sitting)
    harmless = sum(haul.builds[0].value not in tuning.RULES.hand_values(card) for card in possible)
    return chance * comb(harmless, len(theirs)) / comb(len(possible), len(theirs))


def _unseen(sitting):
    now = sitting.round
    return set(now.rules.pack).difference(now.hands[PLAYER], cards_in(now.table), *now.piles)


def _takes(position):
    return [move for card in position.hand for move in islice(takes(position, card), 4 * MOST_MOVES)]


def _trails(position):
    """The lowest card first."""
    cards = sorted(position.hand, key=position.hand_values)
    return [move for move in map(Move.trail, cards) if is_legal(position, move)]
