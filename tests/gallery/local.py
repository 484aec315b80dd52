from game.engine import Rules
from game.play import seating


def screens(player):
    player.press("Local players")
    player.choose("Seats", (3, False))
    yield "setup"
    player.press("Back")
    table = player.sit(Rules.of("classic", players=4), seats=("Ann", "Wolfgang Amadeus", seating.computer(3), "Ελένη"))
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
    player.sit(Rules.of("royal"), seats=("Ann", "Ben"), open_hands=True, head_starts=(0, 4), round_limit=1)
    player.await_turn()
    player.wait(0.6)
    yield "open-hands"
    player.play_match()
    player.press("Rematch")
    player.play_match()
    player.wait(0.5)
    yield "rematch-result"
