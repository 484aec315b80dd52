"""The rules written a second time, by brute force and without the engine, to compare it with.

`rules` is a request's dict, a card is its notation, and a build is a `Pile`. The dict may also give
the mover's `values` and `hand_values`, by rank or card, where they are not the game's, and the `highest` of anybody.
"""

from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

TARGETS = {"spade": 61, "royal-spade": 61, "diamond": 11, "zwicker": 61}
COURTS = {
    "royal": (11, 12, 13),
    "royal-spade": (11, 12, 13),
    "diamond": (8, 9, 10),
    "zwicker": (12, 13, 14),
}


class Pile(NamedTuple):
    value: int
    cards: frozenset
    multiple: bool
    mine: bool


def values(rules, card):
    rank, game = card[0], rules["game"]
    if given := rules.get("values", {}).get(card) or rules.get("values", {}).get(rank):
        return given
    if rank == "X":
        return tuple(range(2, 15))
    if rank == "A":
        return (11,) if game == "zwicker" else (1, 14) if rules.get("ace_high") else (1,)
    if rank in "JQK":
        return (COURTS[game]["JQK".index(rank)],) if game in COURTS else ()
    return (10 if rank == "T" else int(rank),)


def hand_values(rules, card):
    given = rules.get("hand_values", {})
    return given.get(card) or given.get(card[0]) or values(rules, card)


def cards_of(things):
    return frozenset(card for thing in things for card in (thing.cards if isinstance(thing, Pile) else [thing]))


def subsets(things):
    return [chosen for size in range(len(things) + 1) for chosen in combinations(things, size)]


@cache
def group_counts(options, value):
    """Every number of groups of `value` that these can fall into, each counting as any one of its options."""
    if not options:
        return {0}
    found = set()
    for places in subsets(range(1, len(options))):
        totals = set(options[0])
        for place in places:
            totals = {total + each for total in totals for each in options[place] if total + each <= value}
        if value in totals:
            rest = tuple(options[place] for place in range(1, len(options)) if place not in places)
            found |= {count + 1 for count in group_counts(rest, value)}
    return found


def moves(rules, table, hand):
    """{(kind, value, played card, table cards): the table afterwards}"""
    found = {}
    for card in hand:
        kept = [other for other in hand if other != card]
        tries = {}
        for chosen in subsets(table)[1:]:
            rest = frozenset(table) - frozenset(chosen)
            if takes(rules, card, chosen):
                tries["take", 0, card, cards_of(chosen)] = rest
            for pile in builds(rules, card, chosen, kept):
                twin = any(isinstance(thing, Pile) and thing.value == pile.value for thing in rest)
                if rules.get("twin_builds", True) or not twin:
                    tries["build", pile.value, card, cards_of(chosen)] = rest | {pile}
        legal = {move: after for move, after in tries.items() if backed(rules, after, kept)}
        owner = any(isinstance(thing, Pile) and thing.mine for thing in table)
        must_take = rules.get("must_capture") and any(move[0] == "take" for move in legal)
        if (not owner or rules.get("owner_may_trail")) and not must_take and backed(rules, table, kept):
            legal["trail", 0, card, frozenset()] = frozenset(table) | {card}
        found |= legal
    return found


def takes(rules, card, chosen):
    if not hand_values(rules, card):
        numbers = {"one": [1], "one-or-three": [1, 3], "any": [1, 2, 3]}[rules.get("courts", "one")]
        return len(chosen) in numbers and all(isinstance(thing, str) and thing[0] == card[0] for thing in chosen)
    in_sums = rules["game"] == "zwicker" or rules.get("builds_in_sums")
    for value in hand_values(rules, card):
        apart = [thing for thing in chosen if isinstance(thing, Pile) and (thing.multiple or not in_sums)]
        summed = [worth(rules, thing) for thing in chosen if thing not in apart]
        if all(pile.value == value for pile in apart) and group_counts(tuple(sorted(summed)), value):
            return True
    return False


def worth(rules, thing):
    return (thing.value,) if isinstance(thing, Pile) else values(rules, thing)


def builds(rules, card, chosen, kept):
    cards = cards_of(chosen) | {card}
    if rules["game"] == "zwicker":
        sums = map(sum, product(values(rules, card), worth(rules, chosen[0]))) if len(chosen) == 1 else []
        return [Pile(total, cards, False, False) for total in sums if total <= rules.get("highest", 14)]
    piles = [thing for thing in chosen if isinstance(thing, Pile)]
    loose = [values(rules, thing) for thing in chosen if thing not in piles]
    made = []
    for value in {value for other in kept for value in hand_values(rules, other)}:
        raised = [pile for pile in piles if pile.value != value]
        if not raised:
            counts = group_counts(tuple(sorted([*loose, values(rules, card)])), value)
        elif len(raised) > 1 or raised[0].multiple or (raised[0].mine and not rules.get("raise_own", True)):
            continue
        elif any(raised[0].value + each == value for each in values(rules, card)):
            counts = group_counts(tuple(sorted(loose)), value)
        else:
            continue
        made += [Pile(value, cards, count + len(piles) > 1, True) for count in counts]
    return made


def backed(rules, table, hand):
    owed = list({thing.value for thing in table if isinstance(thing, Pile) and thing.mine})
    return any(
        all(value in hand_values(rules, card) for value, card in zip(owed, cards, strict=True))
        for cards in permutations(hand, len(owed))
    )


def play_round(rules, deck, played):
    """Follow moves taken to be legal, from seat 0. Gives the hand at each, and each side's cards and sweeps."""
    seats = rules.get("players", 2)
    sides = 2 if rules.get("partners") else seats
    draws = rules["game"] == "draw" or rules.get("draw")
    stock, table, hands = list(deck), set(), [[] for _ in range(seats)]
    piles, sweeps, last, held = [set() for _ in range(sides)], [0] * sides, None, []
    for kind, _, card, targets in played:
        if not any(hands):
            seat, first = 0, len(stock) == len(deck)
            if rules["game"] == "zwicker" and len(stock) == 6:
                hands, stock = [stock[each::seats] for each in range(seats)], []
            for packet in (2, 1 if rules["game"] == "diamond" else 2) if stock else ():
                for hand in hands:
                    hand += [stock.pop(0) for _ in range(packet)]
                if first:
                    table |= {stock.pop(0), stock.pop(0)}
        held.append((seat, set(hands[seat])))
        hands[seat].remove(card)
        if kind == "take":
            last = seat % sides
            table -= targets
            piles[last] |= targets | {card}
            sweeps[last] += not table
        else:
            table.add(card)
        if draws and stock:
            hands[seat].append(stock.pop(0))
        seat = (seat + 1) % seats
    assert not stock
    assert not any(hands)
    if last is not None:
        piles[last] |= table
    return held, piles, sweeps


def score(rules, piles, sweeps, before):
    """Each side's points for the round, and who has won the match."""

    def count(mark):
        return [sum(mark in card for card in pile) for pile in piles]

    def each(mark, points=1):
        return [points * number for number in count(mark)]

    def most(mark, points):
        return [points * (side == ahead(count(mark))) for side in range(len(piles))]

    def at_least(need, mark, points):
        return [points * (number >= need) for number in count(mark)]

    game = rules["game"]
    aces = [each("A" + suit, 2 if game == "zwicker" else 1) for suit in "SCHD"]
    if game == "zwicker":
        items = [each("TD", 10), each("7D"), each("7S"), *aces]
    elif game == "diamond":
        items = [most("", 1), at_least(6, "D", 1), each("7D"), *(at_least(4, rank, 2) for rank in "76A")]
    else:
        spades = [each("S"), each("JS")] if "spade" in game else [most("S", 1)]
        items = [most("", 3), *spades, each("TD", 2), each("2S"), *aces]
    if rules.get("sweeps", True):
        items.append([number * (3 if game == "zwicker" else 1) for number in sweeps])
    points = [sum(column) for column in zip(*items, strict=True)]
    totals = before
    for item in items if rules.get("count_out") else [points]:
        totals = [total + more for total, more in zip(totals, item, strict=True)]
        if max(totals) >= rules.get("target", TARGETS.get(game, 21)) and ahead(totals) is not None:
            return points, ahead(totals)
    return points, None


def ahead(numbers):
    top = [side for side, number in enumerate(numbers) if number == max(numbers)]
    return top[0] if len(top) == 1 else None
