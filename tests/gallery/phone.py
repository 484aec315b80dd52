"""What only a phone shows, played by finger."""

from game.engine import Rules
from tests.player import PHONE
from tests.scenes.rounds import trailed


def screens(player):
    player.device = "finger"
    player.turn_to(PHONE)
    player.sit(deck="5H TD 6S 9H 3H 2S KC 9S 3C 4S 4C 8D")
    player.await_turn()
    player.pick("5H")
    player.wait(0.5)
    yield "folded"
    player.press("Unfold the scores")
    yield "unfolded"
    player.turn_to(PHONE[::-1])
    yield "upright"
    player.turn_to(PHONE)
    player.table.close()
    player.sit(**trailed(Rules.of("zwicker", players=4), 12))
    player.await_turn()
    player.press("Unfold the scores")
    yield "unfolded-four"
