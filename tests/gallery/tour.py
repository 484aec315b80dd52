from game.scenes.tour.route import RouteMap
from tests.scenes.touring import (
    Pushover,
    already_beaten,
    arrived,
    concede,
    go_to,
    open_map,
    painted,
    play_out,
    sit_with,
    skip_story,
    travel,
)
from tests.venues.making import make


def win(player):
    player.app.change_settings(speed="instant")
    while not play_out(player, 3).won:
        player.key("r")
    player.app.change_settings(speed="normal")


def screens(player):
    player.app.thinker = Pushover()
    make(player.app.tour.library.trips_folder / "cafe")
    open_map(player)
    painted(player)
    yield "route-first"
    london = travel(player, "London").venue
    painted(player)
    yield "host"
    go_to(player, london.opponents[0])
    yield "challenge"
    player.press("Deal me in")
    player.await_turn()
    yield "table"
    concede(player)
    player.wait(1)
    yield "lost"
    player.key("r")
    win(player)
    yield "won"
    player.press("Continue")
    already_beaten(player, 2)
    player.press("Map")
    travel(player, "London")
    sit_with(player, london.opponents[-1])
    win(player)
    yield "stamped"
    player.press("Continue")
    skip_story(player)
    painted(player)
    yield "farewell"
    player.press("To Mississippi")
    player.wait(1.5)
    yield "journey"
    arrived(player)
    player.key("escape", "escape")

    tour = already_beaten(player, 20)
    player.key("escape")
    open_map(player)
    painted(player)
    yield "route-last"
    player.hover(player.widget("Difficulty").rect.center)
    yield "difficulty"
    player.device = "keys"
    for stop in tour.library.stops[1:]:
        venue = travel(player, stop.place).venue
        while not player.scene.speech or player.scene.speech.speaker is not venue.opponents[-1]:
            player.key("tab")
            player.wait(1.5)
        painted(player)
        yield stop.id
        if stop.id in ("palace", "lighthouse"):
            player.key("return")
            yield f"challenge-{stop.id}"
            player.press("Deal me in")
            player.await_turn()
            yield f"table-{stop.id}"
            concede(player)
            player.key("escape")
        while not isinstance(player.scene, RouteMap):
            player.key("escape")
    venice = travel(player, "Venice").venue
    sit_with(player, venice.opponents[-1])
    win(player)
    player.press("Claim the title")
    player.key(*["return"] * 9)
    player.wait(1.5)
    yield "ending"
    player.key("escape", "l")
    player.press("Naples")
    yield "passport"
    player.key("escape", "escape", "escape")
    player.press("Side trips", "Café Zoë")
    painted(player)
    yield "side-trip"
