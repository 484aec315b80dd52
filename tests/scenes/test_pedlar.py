"""Spending stars, and using what they buy and what the champions give."""

from game.play.tour.wares import WareKind, catalogue
from game.scenes.common.decor import Decor, decor_for
from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.passport import Passport
from game.scenes.tour.pedlar import Pedlar
from tests.player import Player
from tests.scenes.shopping import go_shopping, win_stops
from tests.scenes.touring import concede

WARES = {ware.id: ware for ware in catalogue().wares}


def labels(player):
    player.scene.lay_out(player.app.canvas)
    return [control.label for control in player.scene.focus.controls]


def test_everything_has_a_picture_and_the_prices_suit_the_stars_on_offer(player):
    stops, gifts = [stop.id for stop in player.app.tour.library.stops], catalogue().gifts
    assert list(gifts) == [ware.name for ware in WARES.values() if ware.kind is WareKind.HOME] == stops
    assert all(ware.picture.is_file() for ware in (*WARES.values(), *gifts.values()) if ware.kind is not WareKind.HOME)
    assert len(catalogue().patter.greetings) == len(stops) + 1
    assert {ware.kind for ware in WARES.values() if ware.price <= 3} == {WareKind.FACE, WareKind.BACK, WareKind.CLOTH}
    assert 63 < sum(ware.price for ware in WARES.values()) < 63 + 21 + 7


def test_a_ware_is_bought_used_and_kept_and_the_stars_earned_stay(tmp_path):
    with Player(tmp_path) as player:
        player.device = "pad"
        win_stops(player, 2)
        pedlar = go_shopping(player)
        player.press("The Pirate", "Buy for 3 stars", "Use it now", "Peacock", "Buy", "Use it now")
        player.press("Picnic", "Buy", "Back")
        assert (pedlar.stall.earned, pedlar.stall.to_spend) == (6, 0)
        player.press("Back")
        assert player.scene.totals["Stars"] == "6"
    with Player(tmp_path) as player:
        decor = decor_for(player.app)
        assert (decor.back, decor.cloth) == (WARES["back/peacock"].picture, Decor().cloth)
        assert player.saves.profile.face == "pirate"
        player.app.stack.push(Passport(player.app))
        player.press("Cloth", "Picnic")
        assert (decor_for(player.app).back, decor_for(player.app).cloth) == (decor.back, WARES["cloth/picnic"].picture)


def test_nothing_is_bought_by_a_slip_or_beyond_the_purse(player):
    tour = win_stops(player, 1)
    pedlar = go_shopping(player)
    player.press("The Fox", "Buy", "Not today")
    player.device = "keys"
    player.press("Koi")
    player.key("return")
    assert player.scene is pedlar

    player.press("Koi")
    buy = player.widget("Buy").rect
    player.key("escape")
    at = buy.clip(player.widget("Rose Garden").rect).center
    player.hasty = True
    player.wait(1)
    player.click(at)
    player.click(at)
    assert player.widget("Buy").enabled
    assert player.widget("Buy").hit(at)
    assert not tour.progress.bought


def test_her_greeting_follows_the_tour_and_she_describes_what_has_the_focus(player):
    patter = catalogue().patter
    assert go_shopping(player).said == patter.penniless
    win_stops(player, 1)
    pedlar = go_shopping(player)
    assert pedlar.said == patter.greetings[1]
    player.wait(5)
    player.hover(player.widget("Koi").rect.center)
    assert pedlar.said == WARES["back/koi"].pitch
    player.press("Mississippi")
    assert (player.scene, pedlar.said) == (pedlar, patter.not_yet)


def test_a_home_game_is_bought_and_played_from_the_caravan(player):
    london = win_stops(player, 2).library.venue("london")
    game = london.home_game.challenge.rules.game
    go_shopping(player)
    player.press(game.title, "Buy", "Play")
    assert isinstance(player.scene, ChallengeCard)
    player.press("Deal me in", "Skip the lesson")
    assert player.table.game == game
    concede(player)
    player.key("escape")
    assert isinstance(player.scene, Pedlar)
    assert player.scene.stall.offers["home/london"].stars == (False, False, False)


def test_a_stamp_brings_the_champions_gift_and_the_rooms_own_things_and_no_more(player):
    tour = win_stops(player, 1)
    london = tour.library.venue("london")
    tour.use("back/laurel", "cloth/marble")
    assert decor_for(player.app) == Decor()
    player.app.stack.push(Passport(player.app))
    player.press("Cloth")
    assert labels(player) == ["Each table’s own", london.title, "Cancel"]
    player.press(london.title, "Card back")
    assert labels(player) == ["Each table’s own", "Theorem", london.title, "Cancel"]
    player.press("Theorem")
    decor = decor_for(player.app)
    assert (decor.back, decor.cloth) == (catalogue().gifts["london"].picture, london.cloth)
