"""Dealing, scoring and the end of a match, written a second time and without the engine."""

from tests.engine.oracle import FORTY, in_full, values

TARGETS = {"spade": 61, "royal-spade": 61, "diamond": 11, "zwicker": 61, "dithmarschen": 61}
TARGETS |= {"finnish": 16, "swedish": 16, "scopa": 11, "scopone": 11}
PRIMES = dict(zip("76A5432JQK", (21, 18, 16, 15, 14, 13, 12, 10, 10, 10), strict=True))
MARKS = {"big-cassino": "TD", "little-cassino": "2S", "jack-of-spades": "JS", "ten-of-spades": "TS"}
MARKS |= {"seven-of-diamonds": "7D", "seven-of-spades": "7S", "joker-15": "X1", "joker-20": "X2", "joker-25": "X3"}
MARKS |= {"cards": "", "spades": "S", "diamonds": "D", "sevens": "7", "sixes": "6", "aces": "A"}

CLASSIC = {"cards": 3, "spades": 1, "big-cassino": 2, "little-cassino": 1, "aces": 1}
SPADE = {"cards": 3, "spades": 1, "jack-of-spades": 1, "big-cassino": 2, "little-cassino": 1, "aces": 1}
NORDIC = CLASSIC | {"cards": 1, "spades": 2}
SCOPA = {"cards": 1, "diamonds": 1, "seven-of-diamonds": 1, "primiera": 1}
LINES = {
    **dict.fromkeys(("classic", "draw", "royal", "dominican"), CLASSIC),
    **dict.fromkeys(("spade", "royal-spade"), SPADE),
    **dict.fromkeys(("scopa", "scopone", "escoba"), SCOPA),
    "diamond": {"cards": 1, "diamonds": 1, "seven-of-diamonds": 1, "sevens": 2, "sixes": 2, "aces": 2},
    "zwicker": {"big-cassino": 10, "seven-of-diamonds": 1, "seven-of-spades": 1, "aces": 2},
    "finnish": NORDIC,
    "swedish": NORDIC | {"last-take": 1},
    "dithmarschen": {
        **{"cards": 3, "joker-25": 7, "joker-20": 6, "joker-15": 5},
        **{"big-cassino": 3, "ten-of-spades": 1, "little-cassino": 1, "aces": 1},
    },
}


def passes(game, seats, stock):
    """For each pass, the cards to a hand, and to the table in a first deal."""
    if game == "scopone":
        return [(5, 0), (5, 0)]
    if game == "dithmarschen":
        return [(2, 2), (3 if stock in (5 * seats, 10 * seats) else 2, 2 if seats == 3 else 1)]
    return [(2, 2), (1 if game in FORTY else 2, 2)]


def play_round(rules, deck, played):
    """Follow moves taken to be legal, from seat 0.

    Gives the hand at each, the sides' piles after each take and at the end, their sweeps, and the last to take.
    """
    rules = in_full(rules)
    game, seats = rules["game"], rules.get("players", 2)
    sides = 2 if rules.get("partners") else seats
    stock, table, hands = list(deck), set(), [[] for _ in range(seats)]
    story, sweeps, last, held = [[set() for _ in range(sides)]], [0] * sides, None, []

    def capture(side, cards):
        story.append([pile | cards if each == side else pile for each, pile in enumerate(story[-1])])
        table.difference_update(cards)
        return side

    for kind, _, card, targets in played:
        if not any(hands):
            seat, first = 0, len(stock) == len(deck)
            if game == "zwicker" and len(stock) == 6:
                hands, stock = [stock[each::seats] for each in range(seats)], []
            for packet, laid in passes(game, seats, len(stock)) if stock else ():
                for hand in hands:
                    hand += [stock.pop(0) for _ in range(packet)]
                table |= {stock.pop(0) for _ in range(laid * first)}
            if first and game == "escoba" and (total := sum(values(rules, each)[0] for each in table)) in (15, 30):
                last = capture(sides - 1, set(table))
                sweeps[last] += total // 15
        held.append((seat, set(hands[seat])))
        hands[seat].remove(card)
        if kind == "take":
            last = capture(seat % sides, targets | {card})
            late = {"end": False, "last-card": not stock and not any(hands), "last-deal": not stock}
            sweeps[last] += not table and not late[rules.get("sweeps_until", "end")]
        else:
            table.add(card)
        if rules.get("draw") and stock:
            hands[seat].append(stock.pop(0))
        seat = (seat + 1) % seats
    assert not stock
    assert not any(hands)
    capture(last, set(table))
    return held, story, sweeps, last


def count(piles, line):
    return [sum(MARKS[line] in card for card in pile) for pile in piles]


def primiera(pile):
    best = [max((PRIMES[card[0]] for card in pile if card[1] == suit), default=0) for suit in "SHDC"]
    return sum(best) if all(best) else 0


def units(game, line, piles, sweeps, last):
    """The line's items, each as how many times it pays each side."""

    def only(winner):
        return [[side == winner for side in range(len(piles))]]

    if line == "sweeps":
        return [sweeps]
    if line == "last-take":
        return only(last)
    if line == "primiera":
        return only(ahead(list(map(primiera, piles))))
    if game == "diamond" and line in ("diamonds", "sevens", "sixes", "aces"):
        return [[number >= (6 if line == "diamonds" else 4) for number in count(piles, line)]]
    if line in ("cards", "diamonds") or (line == "spades" and "spade" not in game):
        return only(ahead(count(piles, line)))
    if line == "aces":
        return [["A" + suit in pile for pile in piles] for suit in "SCHD"]
    return [count(piles, line)]


def score(rules, story, sweeps, last, before, carried):
    """Each side's points for the round, who has won the match, and the ties to carry on."""
    rules, piles = in_full(rules), story[-1]
    game, prices = rules["game"], rules.get("points", {})
    target = rules.get("target", TARGETS.get(game, 21))
    lines = {"cards": 0} | LINES[game]
    lines |= {"last-take": lines.get("last-take", 0), "sweeps": 3 if game == "zwicker" else 1} | prices
    if not rules.get("sweeps", True) or (rules.get("ten_stops_sweeps") and max(before) >= 10):
        lines["sweeps"] = 0
    sweeps = [number - min(sweeps) * rules.get("cancel_sweeps", False) for number in sweeps]
    items = [
        [times * price * (1 + carried.get(line, 0)) for times in item]
        for line, price in lines.items()
        for item in units(game, line, piles, sweeps, last)
    ]
    tied = [line for line in ("cards", "spades") if rules.get("carry_ties") and ahead(count(piles, line)) is None]
    carried = {line: carried.get(line, 0) + 1 for line in tied}
    points = [sum(column) for column in zip(*items, strict=True)]
    needs = [{3: "cards", 2: "big-cassino", 1: "spades"}.get(target - each) for each in before]
    if rules.get("finish"):
        points = [0 if need else usual for need, usual in zip(needs, points, strict=True)]
        if (first := first_sure(story, needs)) is not None:
            points[first] = target - before[first]
            return points, first, carried
    totals = before
    for item in items if rules.get("count_out") else [points]:
        totals = [total + more for total, more in zip(totals, item, strict=True)]
        if max(totals) >= target and ahead(totals) is not None:
            return points, ahead(totals), carried
    return points, None, carried


def first_sure(story, needs):
    for piles in story:
        for line, cards in (("cards", 52), ("big-cassino", 1), ("spades", 13)):
            counts = count(piles, line)
            for side, need in enumerate(needs):
                rivals = counts[:side] + counts[side + 1 :]
                if need == line and counts[side] > max(rivals) + cards - sum(counts):
                    return side
    return None


def ahead(numbers):
    top = [side for side, number in enumerate(numbers) if number == max(numbers)]
    return top[0] if len(top) == 1 else None
