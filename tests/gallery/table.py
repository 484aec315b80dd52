from game.engine import Rules
from tests.scenes.rounds import trailed

# Two to each seat and two to the table, twice over.
SHOWCASE = "4C TD 6S 9H KS 5C QH AC 3C 9S 3H 2S"


def screens(player):
    player.sit(deck=SHOWCASE, moves=["trail 4C", "trail 6S", "trail QH", "build 9 3C 6S"])
    player.await_turn()
    player.hover(player.place_of("TD"))
    player.wait(0.5)
    yield "pointing"
    player.pick("5C", "3H", "2S", "TD")
    player.wait(0.5)
    yield "choosing"
    player.key("escape")
    player.pick("5C", "AC")
    player.key("b")
    player.wait(0.5)
    yield "refusal"
    player.key("escape", "h")
    player.wait(0.5)
    yield "hint"
    player.key("escape")
    player.hover(player.place_of("TD"))
    player.mouse(player.place_of("TD"), True)
    player.hover((700, 600))
    player.hover(player.place_of("5C"))
    player.wait(0.3)
    yield "dragging"
    player.hover((700, 800))
    player.mouse((700, 800), False)
    player.key("l")
    yield "log"
    player.key("escape", "p")
    yield "pause"
    player.press("Rules")
    yield "rules"
    player.key("escape")
    player.press("Concede")
    yield "concede"
    player.press("Concede")
    player.wait(0.5)
    yield "conceded"
    player.press("Leave")

    player.sit(deck="5H TD 6S 9H 3H 2S KC 9S 3C 4S 4C 8D")
    player.await_turn()
    player.pick("5H")
    player.wait(0.5)
    yield "chips"
    player.key("escape")
    player.make("trail KC")
    player.wait(0.6)
    yield "take-back"
    player.app.stack.pop()

    player.sit(deck="7S TD 6S 9H 4D 5C QH 6H 3C 9S 3H 2S", moves=["trail 7S", "trail 9H"])
    player.await_turn()
    player.make("take TD 5C 3H 2S")
    player.wait(0.6)
    yield "prize"
    player.until(lambda: player.table.animator.presenting)
    player.wait(0.5)
    yield "opponents-move"
    player.app.stack.pop()

    player.sit(deck="4D TD 6H 9H 4C 3C QH 7S 8C 9S AH 2S", moves=["trail 4D", "trail 6H"])
    player.await_turn()
    player.make("take TD 4C 3C AH 2S 4D 6H")
    player.wait(0.95)
    yield "sweep"
    player.play_round()
    player.wait(8)
    yield "score"
    player.press("Next round")
    player.wait(0.4)
    yield "shuffle"
    player.play_match()
    player.wait(0.6)
    yield "result"
    player.press("Leave")

    crowds = {
        "14-cards-royal": trailed(Rules.of("royal", ace_high=True, players=3), 13, builds=2),
        "22-cards-diamond": trailed(Rules.of("diamond", players=4), 20, builds=3),
        "40-cards": trailed(Rules.of("spade"), 40),
        "zwicker-partners": trailed(Rules.of("zwicker", players=4, partners=True), 36, builds=8),
    }
    player.app.change_settings(tracker=True)
    for name, crowd in crowds.items():
        table = player.sit(**crowd)
        player.await_turn()
        player.key("2")
        player.wait(0.5)
        yield name
        if name == "22-cards-diamond":
            table.picker.clear()
            player.play_round()
            player.wait(8)
            yield "score-four"
        table.close()
