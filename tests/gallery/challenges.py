from game.scenes.tour.bracket import Bracket
from game.scenes.tour.passport import Passport
from game.scenes.tour.result import TourResult
from tests.scenes.challenging import beat, open_card, progress_has, sit_down, take_lesson, to_title, won_up_to
from tests.scenes.touring import Pushover, concede


def screens(player):
    player.app.thinker = Pushover()
    player.app.change_settings(speed="instant")
    for part in (_home_game, _visitor, _prize, _knockout, _clock, _signatures):
        yield from part(player)


def _home_game(player):
    naples = won_up_to(player, "naples", 3)
    open_card(player, naples, naples.opponents[-1])
    yield "home-for-sale"
    progress_has(player, bought={"home/naples": 0})
    player.scene.refresh()
    player.press("Home game")
    yield "home-card"
    player.press("Deal me in")
    yield "home-offer"
    player.press("Teach me")
    take_lesson(player)
    yield "home-lesson"
    to_title(player)
    beat(player, naples, naples.home_game).step(2)
    yield "home-won"
    to_title(player)


def _visitor(player):
    naples = player.app.tour.library.venue("naples")
    beat(player, naples, naples.visitors[0]).step(2)
    yield "visitor-won"
    to_title(player)
    player.app.stack.push(Passport(player.app, naples))
    player.step()
    player.press("Page")
    yield "other-matches"
    to_title(player)


def _prize(player):
    for place in ("naples", "palace"):
        venue = won_up_to(player, place, 2)
        progress_has(player, done=[f"{place}/{venue.opponents[-1].challenge.after}"])
        beat(player, venue, venue.opponents[-1]).step(2)
        yield f"prize-{place}"
        to_title(player)


def _knockout(player):
    boat = won_up_to(player, "riverboat", 2)
    open_card(player, boat, boat.opponents[2])
    yield "draw"
    player.press("To the table")
    yield "final-card"
    player.press("Deal me in")
    player.await_turn()
    yield "final"
    concede(player)
    yield "knocked-out"
    to_title(player)
    player.app.stack.push(Bracket(player.app, won_up_to(player, "riverboat", 3)))
    player.step()
    yield "draw-won"
    to_title(player)


def _clock(player):
    lighthouse = won_up_to(player, "lighthouse")
    silke = lighthouse.opponent("silke")
    open_card(player, lighthouse, silke)
    yield "clock-card"
    director = sit_down(player, lighthouse, silke).director
    director.spend(director.record.time_left * 0.4)
    yield "clock"
    director.spend(director.record.time_left)
    player.until(lambda: isinstance(player.scene, TourResult))
    yield "out-of-time"
    to_title(player)


def _signatures(player):
    for place in ("naples", "palace"):
        venue = won_up_to(player, place, 3)
        sit_down(player, venue, venue.opponents[-1])
        player.hover(player.widget("Signature").rect.center)
        yield f"signature-{place}"
        player.press("Signature")
        if place == "palace":
            yield "signature-rule"
        to_title(player)
