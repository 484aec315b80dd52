"""The rules of a move written a second time, by brute force and without the engine, to compare it with.

`rules` is a request's dict, a card is its notation, and a build is a `Pile`. The dict may also give
the mover's `values` and `hand_values`, by rank or card, where they are not the game's, and the `highest` of anybody.
"""

from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

FORTY = ("diamond", "scopa", "scopone", "escoba")
NO_BUILDS = ("finnish", "swedish", "scopa", "scopone", "escoba")
COURTS = {
    **dict.fromkeys(("royal", "royal-spade", "finnish", "swedish", "dominican"), (11, 12, 13)),
    **dict.fromkeys(FORTY, (8, 9, 10)),
    "zwicker": (12, 13, 14),
}
DITHMARSCHEN = {"A": (1, 11), "J": (2, 12), "Q": (3, 13), "K": (4, 14), "X1": (15,), "X2": (20,), "X3": (25,)}
FINNISH_HAND = {"A": (14,), "2S": (15,), "TD": (16,)}
DEFAULTS = {
    "draw": {"draw": True},
    "finnish": {"cancel_sweeps": True, "carry_ties": True, "ten_stops_sweeps": True, "sweeps_until": "last-deal"},
    "dominican": {"must_pair": True, "cancel_sweeps": True, "finish": True, "raise_own": False},
    "scopa": {"must_capture": True, "sweeps_until": "last-card"},
    "scopone": {"must_capture": True, "sweeps_until": "last-card", "players": 4, "partners": True},
    "escoba": {"must_capture": True},
}


class Pile(NamedTuple):
    value: int
    cards: frozenset
    multiple: bool
    mine: bool
    partners: bool = False


def in_full(rules):
    return DEFAULTS.get(rules["game"], {}) | rules


def values(rules, card):
    rank, game = card[0], rules["game"]
    if given := rules.get("values", {}).get(card) or rules.get("values", {}).get(rank):
        return given
    if game == "dithmarschen" and rank in "AJQKX":
        return DITHMARSCHEN.get(rank) or DITHMARSCHEN[card]
    if rank == "A" and game in ("swedish", "dominican"):
        return (1, 14)
    if rank == "X":
        return tuple(range(2, 15))
    if rank == "A":
        return (11,) if game == "zwicker" else (1, 14) if rules.get("ace_high") else (1,)
    if rank in "JQK":
        return (COURTS[game]["JQK".index(rank)],) if game in COURTS else ()
    return (10 if rank == "T" else int(rank),)


def hand_values(rules, card):
    given = rules.get("hand_values", FINNISH_HAND if rules["game"] == "finnish" else {})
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
    found, rules = {}, in_full(rules)
    for card in hand:
        equals = {thing for thing in table if isinstance(thing, str) and thing[0] == card[0] and rules.get("must_pair")}
        equals = {each for each in equals if values(rules, each) == hand_values(rules, card)}
        kept = [other for other in hand if other != card]
        tries = {}
        for chosen in subsets(table)[1:]:
            rest = frozenset(table) - frozenset(chosen)
            if takes(rules, card, chosen, table) and (equals <= set(chosen) or not values(rules, card)):
                tries["take", 0, card, cards_of(chosen)] = rest
            for pile in builds(rules, card, chosen, kept):
                twin = any(isinstance(thing, Pile) and thing.value == pile.value for thing in rest)
                if rules.get("twin_builds", True) or not twin:
                    joins = any(
                        isinstance(each, Pile) and each.partners and each.value == pile.value for each in chosen
                    )
                    theirs = rules.get("partner_builds") and joins and not backed(rules, rest | {pile}, kept)
                    made = pile._replace(mine=False, partners=True) if theirs else pile
                    tries["build", pile.value, card, cards_of(chosen)] = rest | {made}
        legal = {move: after for move, after in tries.items() if backed(rules, after, kept)}
        owner = any(isinstance(thing, Pile) and thing.mine for thing in table) and rules["game"] != "dithmarschen"
        must_take = equals or (rules.get("must_capture") and any(move[0] == "take" for move in legal))
        if (not owner or rules.get("owner_may_trail")) and not must_take and backed(rules, table, kept):
            legal["trail", 0, card, frozenset()] = frozenset(table) | {card}
        found |= legal
    return found


def takes(rules, card, chosen, table):
    if rules["game"] == "escoba":
        return sum(values(rules, each)[0] for each in (card, *chosen)) == 15
    if rules["game"] in ("scopa", "scopone"):
        alone = len(chosen) == 1 or all(each[0] != card[0] for each in table)
        return alone and sum(values(rules, each)[0] for each in chosen) == values(rules, card)[0]
    if not hand_values(rules, card):
        numbers = {"one": [1], "one-or-three": [1, 3], "any": [1, 2, 3]}[rules.get("courts", "one")]
        return len(chosen) in numbers and all(isinstance(thing, str) and thing[0] == card[0] for thing in chosen)
    in_sums = rules["game"] in ("zwicker", "dithmarschen") or rules.get("builds_in_sums")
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
    if rules["game"] in NO_BUILDS:
        return []
    if rules["game"] == "dithmarschen":
        pairs = product(values(rules, card), worth(rules, chosen[0])) if len(chosen) == 1 else []
        made = {new for mine, old in pairs for new in (old + mine, old - mine, old * (old == mine))}
        return [Pile(value, cards, False, True) for value in made]
    if rules["game"] == "zwicker":
        sums = map(sum, product(values(rules, card), worth(rules, chosen[0]))) if len(chosen) == 1 else []
        return [Pile(total, cards, False, False) for total in sums if total <= rules.get("highest", 14)]
    piles = [thing for thing in chosen if isinstance(thing, Pile)]
    loose = [values(rules, thing) for thing in chosen if thing not in piles]
    made = []
    for value in {value for other in kept for value in hand_values(rules, other)} | {pile.value for pile in piles}:
        raised = [pile for pile in piles if pile.value != value]
        if not raised:
            counts = group_counts(tuple(sorted([*loose, values(rules, card)])), value)
        elif len(raised) > 1 or raised[0].multiple or (raised[0].mine and not rules.get("raise_own", True)):
            continue
        elif rules.get("loose_in_raise"):
            together = tuple(raised[0].value + each for each in values(rules, card))
            counts = {count - 1 for count in group_counts(tuple(sorted([*loose, together])), value)}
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
