from game.scenes.tour.ending import Ending
from game.scenes.tour.purchase import PEDLAR
from game.scenes.tour.story import StoryScreen
from game.scenes.tour.telling import StorySoFar
from tests.scenes.challenging import progress_has, to_title
from tests.scenes.touring import already_beaten, go_to, open_map, painted, skip_story, travel


def read_on(player, lines):
    player.key(*["return"] * lines)
    player.wait(0.3)


def screens(player):
    player.press("Grand Tour")
    player.until(lambda: isinstance(player.scene, StoryScreen))
    for name, lines in (("narration", 1), ("letter", 2), ("rival", 1), ("traveller", 2)):
        read_on(player, lines)
        yield name
    skip_story(player)
    room = travel(player, "London")
    painted(player)
    go_to(player, room.venue.story.things[-1])
    player.wait(0.1)
    yield "thing"
    player.press("Look closer", "Take a look")
    yield "keepsake"
    player.key("escape", "p")
    player.press("Journal")
    yield "journal-first"

    already_beaten(player, 11)
    to_title(player)
    open_map(player)
    palace = travel(player, "The Palace").venue
    painted(player)
    go_to(player, palace.opponents[-1])
    yield "puzzle-set"
    player.press("Try the puzzle")
    player.await_turn()
    yield "puzzle"
    player.table.close()
    player.app.tour.mark_done(palace, "final")
    player.scene.resume()
    read_on(player, 1)
    yield "turn"
    skip_story(player)
    player.press("Map")

    already_beaten(player, 20)
    player.key("escape")
    open_map(player)
    for place in ("Naples", "Klondike", "Venice"):
        venue = travel(player, place).venue
        painted(player)
        go_to(player, venue.opponents[-1] if place == "Venice" else venue.story.things[0])
        yield f"visitor-{venue.id}"
        player.press("Map")
    already_beaten(player, 21)
    player.app.stack.push(Ending(player.app))
    read_on(player, 4)
    yield "last-card"
    read_on(player, 6)
    player.wait(1.5)
    yield "champion"
    skip_story(player)
    travel(player, "London")
    player.press("Menu", "Journal")
    yield "journal"
    player.press("Page")
    yield "journal-last"
    to_title(player)
    progress_has(player, done=[])
    player.press("Grand Tour")
    player.until(lambda: isinstance(player.scene, StorySoFar))
    yield "so-far"
    player.press("Later")
    painted(player)
    player.hover(player.widget(PEDLAR).rect.center)
    yield "caravan"
