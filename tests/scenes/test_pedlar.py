"""Spending stars, and using what they buy and what the champions give."""

from game.ai import choose
from game.play.tour.wares import WareKind, catalogue
from game.scenes.common.decor import Decor, decor_for
from game.scenes.table.scene import TableScene
from game.scenes.title.menu import Title
from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.journal import Journal
from game.scenes.tour.passport import Passport
from game.scenes.tour.pedlar import Pedlar
from tests.player import Player
from tests.scenes.challenging import beat, won_up_to, words_on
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


def test_the_result_shows_the_stamps_prize_which_may_be_used_at_once(player):
    london, gift = won_up_to(player, "london", 2), catalogue().gifts["london"]
    player.device = "pad"
    assert gift.title in words_on(beat(player, london, london.opponents[-1]))
    assert "home game: Escoba" in words_on(player)
    assert gift.picture not in (london.back, Decor().back)
    player.press("Use it now")
    assert decor_for(player.app).back == gift.picture
    player.press("Continue")
    assert isinstance(player.scene, Title)


def test_a_home_game_waits_in_the_passport_and_is_resumed_after_a_restart(tmp_path):
    with Player(tmp_path) as player:
        london = win_stops(player, 2).library.venue("london")
        go_shopping(player)
        player.press(london.home_game.challenge.rules.game.title, "Buy", "Back", "Back")
        player.device = "keys"
        player.key("page down")
        player.press("Home game", "Deal me in", "Skip the lesson")
        player.await_turn()
        player.make(choose(player.table.director.match.view(0), "greedy", 1))
        player.await_turn()
        begun = player.table.director.record
    with Player(tmp_path) as player:
        player.press("Continue", "Grand Tour")
        player.until(lambda: isinstance(player.scene, TableScene))
        assert player.table.director.record == begun
        assert [each.feat for each in player.table.mode.feats] == list(london.home_game.challenge.feats)


def test_the_passport_has_the_journal_and_the_rival_once_he_is_played(player):
    naples = won_up_to(player, "naples")
    rival = naples.visitors[0]
    player.app.stack.push(Passport(player.app, naples))
    player.key("page down")
    assert rival.name not in words_on(player)
    assert "to spend at the pedlar’s" in words_on(beat(player, naples, rival))
    player.press("Continue")
    player.key("page down")
    assert rival.name in words_on(player)
    player.pad("lb")
    assert isinstance(player.scene, Journal)
