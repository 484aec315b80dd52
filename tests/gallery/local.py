from itertools import combinations

from game.engine import Rules
from game.play import seating
from tests.scenes.friends import DOWN_TO_TWO, FORCED_LAST, claim, lift, two_sided_match

FRIENDS = "Ann", "Wolfgang Amadeus", "Cy", "Ελένη"
PAIRS = Rules.of("classic", players=4, partners=True)


def screens(player):
    player.press("Local players")
    yield "ways"
    player.press("A match")
    player.choose("Seats", (3, False))
    yield "setup"
    player.press("Back", "Back")
    table = player.sit(Rules.of("classic", players=4), seats=(*FRIENDS[:2], seating.computer(3), FRIENDS[3]))
    for _ in range(3):
        player.await_turn()
        player.make(f"trail {table.director.match.round.position.hand[0]}")
    player.until(lambda: table.ready is not None)
    player.wait(0.8)
    yield "curtain"
    player.device = "pad"
    player.await_turn()
    player.pad("right")
    player.wait(0.6)
    yield "hand-by-pad"
    table.close()
    yield from _own_pads(player)
    yield from _head_to_head(player)
    player.sit(Rules.of("royal"), seats=("Ann", "Ben"), open_hands=True, head_starts=(0, 4), round_limit=1)
    player.await_turn()
    player.wait(0.6)
    yield "open-hands"
    player.play_match()
    player.press("Rematch")
    player.play_match()
    player.wait(0.5)
    yield "rematch-result"


def _own_pads(player):
    player.press("Local players", "A match")
    player.choose("Seats", (4, False))
    player.press("Claim a pad")
    yield "setup-with-pads"
    player.device = "mouse"
    player.press("Claim a pad")
    yield "pad-call"
    player.press("Cancel", "Give up the pad", "Back")
    table = player.sit(seats=FRIENDS[:2], deck=FORCED_LAST, moves=DOWN_TO_TWO)
    player.wait(0.8)
    yield "pad-offered"
    player.pad("y", pad=1)
    claim(player, 1, 2)
    lift(player, 1)
    player.wait(0.6)
    yield "hand-on-own-pad"
    player.pad("right", "rb", pad=1)
    player.until(lambda: table.ready == 1)
    player.wait(0.8)
    yield "curtain-for-own-pad"
    player.key("escape")
    yield "pause"
    player.press("Pads", "Give up the pad")
    yield "pads"
    player.press("Done", "Resume")
    lift(player, 2)
    player.wait(0.6)
    player.pad("right", "a", pad=2)
    player.until(lambda: table.animator.presenting)
    player.wait(0.4)
    yield "forced-move"
    table.close()


def _head_to_head(player):
    for number, two in enumerate(combinations(FRIENDS, 2)):
        for match in range(36 - 8 * number):
            two_sided_match(player, two, winner=int(match % 3 == 0))
    two_sided_match(player, FRIENDS, 1, PAIRS)
    tables = {name: Rules.of("classic", players=players) for players, name in enumerate(("two", "three", "four"), 2)}
    for name, rules in {**tables, "pairs": PAIRS}.items():
        table = player.sit(rules, seats=FRIENDS[: rules.players])
        player.wait(1.6 if name == "two" else 4)
        yield f"head-to-head-{name}"
        if name != "two":
            player.await_turn()
            player.wait(0.6)
            yield f"head-to-head-{name}-in-brief"
        table.close()
