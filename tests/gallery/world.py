"""What the seven games from abroad add to the table. The soak starts from each of these too."""

from game.engine import Rules
from game.scenes.common.routes import ToReview
from tests.scenes.rounds import first_time, over

# Two to each seat and two to the table, twice over; in Dithmarschen the second pass lays one.
HAND_VALUES = "AS TD 6S 9H AC 2S QH 7C 3C 9S KH 5D"
MANY_MOVES = "AH 5D 6S 9H 9C JH KC QD 3C 9S 2S"
OPENING = "5H 6D KS 2C 7D 3S JC 7S 4C AH"
TEN_LINES = Rules.of("dithmarschen", players=4, points={"last-take": 2})
PARTNERS = Rules.of("dominican", players=4, partners=True, partner_builds=True, loose_in_raise=True)
FRIENDS = ("Ann", "Wolfgang Amadeus", "Cy", "Di")


def _two_builds(match):
    return len(match.round.position.builds) > 1 < len(match.round.hands[0])


def screens(player):
    player.app.change_settings(tracker=True)
    starts = {
        "hand-values": {"rules": Rules.of("finnish"), "deck": HAND_VALUES, "head_starts": (4, 11)},
        "building-down": first_time(TEN_LINES, _two_builds),
        "ten-lines-score": first_time(TEN_LINES, over),
        "primiera": first_time(Rules.of("scopone"), lambda match: len(match.round.history) > 11),
        "primiera-score": first_time(Rules.of("scopa", players=4), over),
        "finish": first_time(PARTNERS, lambda match: match.round.deal > 2, (18, 19)),
        "finish-score": first_time(Rules.of("dominican", players=4), over, (19, 12, 20, 18)),
        "last-take": first_time(Rules.of("swedish", players=3), lambda match: match.round.deal > 1),
    }
    for name, start in starts.items():
        table = player.sit(**start)
        player.await_turn()
        player.wait(0.3 if player.scene is table else 9)
        yield name
        if name == "primiera-score":
            player.app.go(ToReview(table.director.record))
            player.table.mode.go(20)
            player.wait(0.2)
            yield "primiera-review"
            player.table.close()
        table.close()

    table = player.sit(Rules.of("dithmarschen"), deck=MANY_MOVES, moves=["trail 5D", "trail 3C"])
    player.await_turn()
    player.pick("AH")
    player.wait(0.5)
    yield "many-moves"
    table.close()

    table = player.sit(Rules.of("escoba"), deck=OPENING)
    player.await_turn()
    player.wait(0.3)
    yield "dealer-took"
    table.close()

    table = player.sit(**first_time(Rules.of("finnish"), lambda match: match.carried))
    player.wait(9)
    yield "tie-score"
    player.press("Next round")
    player.await_turn()
    player.wait(0.3)
    yield "tie-carried"
    table.close()

    player.sit(Rules.of("scopone"), seats=FRIENDS)
    player.await_turn()
    player.wait(0.5)
    yield "ten-cards-among-friends"
