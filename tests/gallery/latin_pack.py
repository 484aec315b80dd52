from game.engine import Rules
from game.scenes.common.routes import ToReview, ToRulesCard
from tests.scenes.rounds import played


def screens(player):
    player.app.change_settings(tracker=True)
    scopa = Rules.of("scopa")
    table = player.sit(scopa, deck="7D 2C QH 5S AS 3H KD 7C JS 4H")
    player.await_turn()
    player.key("h")
    player.wait(0.5)
    yield "table"
    player.app.change_settings(traditional_pack=False)
    yield "french-suits"
    player.app.change_settings(traditional_pack=True)
    player.app.go(ToRulesCard(scopa))
    player.step()
    yield "rules"
    table.close()

    table = player.sit(**played(Rules.of("scopone"), 0))
    player.await_turn()
    player.wait(0.5)
    yield "ten-cards"
    table.close()

    player.app.change_settings(speed="instant")
    table = player.sit(**played(Rules.of("escoba"), 28))
    player.play_round(level=2)
    player.wait(0.5)
    yield "score-sheet"
    player.app.go(ToReview(table.director.record))
    player.table.mode.go(12)
    player.wait(0.5)
    yield "review"
