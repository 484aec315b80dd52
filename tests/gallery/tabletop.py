from game.engine import Rules
from game.play import seating
from game.scenes.common.routes import ToReview
from tests.scenes.rounds import played, with_hands_of

BUILDS = {
    "deck": "3D 8S 2D 9H 5C TD 8H 2S 9S AC 7H 8D",
    "moves": ["build 8 3D 5C", "trail AC", "build 8 8S 3D 5C 8D", "build 9 2D 7H"],
}


def screens(player):
    table = player.sit(**BUILDS)
    player.await_turn()
    player.wait(0.5)
    yield "builds"
    player.key("h")
    player.wait(0.2)
    yield "hint"
    table.close()

    table = player.sit(deck="7S TD 6S 9H 4D 5C QH 6H 3C 9S 3H 2S", moves=["trail 7S", "trail 9H"], head_starts=(12, 9))
    player.await_turn()
    player.make("take TD 5C 3H 2S")
    player.until(lambda: table.tabletop.score.flights)
    player.wait(0.6)
    yield "points-flying"
    table.close()

    friends = ("Ann", "Wolfgang Amadeus", seating.computer(3), seating.computer(2))
    rounds = {
        "three-seats": played(Rules.of("classic", players=3), 30),
        "four-seats": played(Rules.of("spade", players=4), 36),
        "four-friends": {**played(Rules.of("royal", players=4), 24), "seats": friends, "open_hands": True},
        "partners": played(Rules.of("diamond", players=4, partners=True), 28),
        "ten-cards": played(with_hands_of(10), 0),
    }
    for name, start in rounds.items():
        table = player.sit(**start, head_starts=(8, 10, 0, 5)[: start["rules"].sides])
        player.await_turn()
        if name == "ten-cards":
            player.hover(player.place_of("AS"))
        player.wait(0.5)
        yield name
        if name in ("four-seats", "partners"):
            player.play_round()
            player.app.go(ToReview(table.director.record))
            player.table.mode.go(29)
            player.wait(0.5)
            yield f"{name}-review"
            player.table.close()
        table.close()
