"""How long the rules take on a table of 40 cards: `python -m tests.benchmarks.checking`.

Times are processor time with empty caches. Slow selections are sought on purpose, by hill climbing.
"""

import random
import time
from statistics import median

from game.engine import Build, Card, Move, Position, Rules, groups, is_legal
from game.engine.advice import richest_take, takeable
from game.engine.position import cards_in

TABLE_CARDS = 40
CLIMBS, STEPS = 6, 100
PLAYS = [
    (Rules.of("classic", builds_in_sums=True), "TS"),
    (Rules.of("royal", builds_in_sums=True), "KS"),
    (Rules.of("royal", ace_high=True, builds_in_sums=True), "AS"),
    (Rules.of("zwicker"), "KS"),
    (Rules.of("zwicker"), "X1"),
]


def check_take(position, picked):
    is_legal(position, Move.take(position.hand[0], picked))


def advise(position, _):
    richest_take(position, position.hand[0])
    takeable(position, position.hand[0])


def milliseconds(work, position, picked):
    """The better of two tries, so that an interruption is not mistaken for a slow case."""
    times = []
    for _ in range(2):
        groups._cover.cache_clear()
        groups.single_groups.cache_clear()
        start = time.process_time()
        work(position, picked)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def laid_out(rules, card, deck, builds, picks):
    """A table from the top of the deck, with up to so many builds; and so many things that could be in a take."""
    cards, things = deck[:TABLE_CARDS], []
    for pair in zip(cards[::2], cards[1::2], strict=True):
        value = sum(min(rules.values(each), default=99) for each in pair)
        if builds and value < rules.highest_value:
            things.append(Build(value, pair))
            builds -= 1
        else:
            things += pair
    position = Position(rules, tuple(things), (card,))
    return position, [thing for thing in things if all(map(rules.values, cards_in([thing])))][:picks]


def climb(work, rules, card, dice):
    """The time of each table tried, keeping any change that makes the work slower."""
    deck = [each for each in rules.pack if each != card]
    dice.shuffle(deck)
    builds, picks = dice.choice([0, 4, 10]), dice.randint(16, TABLE_CARDS)
    times = [0]
    for _ in range(STEPS):
        changed = deck.copy()
        for _ in range(2):
            one, other = dice.sample(range(len(deck)), 2)
            changed[one], changed[other] = changed[other], changed[one]
        times.append(milliseconds(work, *laid_out(rules, card, changed, builds, picks)))
        if times[-1] == max(times):
            deck = changed
    return times[1:]


def main():
    dice = random.Random(1)
    for title, work in (("Checking a take", check_take), ("Richest take and takeable cards", advise)):
        print(f"{title}, {CLIMBS * STEPS} tables of {TABLE_CARDS} cards a row")
        for rules, card in PLAYS:
            times = [each for _ in range(CLIMBS) for each in climb(work, rules, Card(card), dice)]
            print(
                f"  {rules.game.name:8} {Card(card).name:6} median {median(times):5.2f} ms, worst {max(times):5.2f} ms"
            )


if __name__ == "__main__":
    main()
