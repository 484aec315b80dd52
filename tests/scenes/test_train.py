import random
from dataclasses import replace
from datetime import date

import pytest

from game.engine import Kind, Match, Move, parse_move
from game.play.charms.catalogue import all_charms
from game.play.charms.charm import Kit
from game.play.formats.values import encode
from game.play.train.coaching import Tip
from game.play.train.ride import Goods, Stage
from game.play.train.sitting import Swap
from game.play.train.timetable import timetable
from game.scenes.common.dialogues import Question
from game.scenes.common.rides import open_logbook
from game.scenes.common.routes import To, ToRide
from game.scenes.router import start_mode
from game.scenes.rush.scene import RunScene
from game.scenes.statistics.modes import mode_records
from game.scenes.table.scene import TableScene
from game.scenes.title.menu import Title
from game.scenes.train.corridor import Corridor
from game.scenes.train.dining import DiningCar, MakingRoom
from game.scenes.train.platform import Platform
from game.scenes.train.rack import KitSheet
from game.scenes.train.summary import RideSummary
from game.text import verbatim
from game.ui.widgets import Label, Paragraph
from tests import pseudo
from tests.benchmarks.train_players import GRABBER, PLANNER
from tests.gallery._proofreading import proofreader
from tests.gallery.train import KIT, big_take
from tests.mangling import TIMES, mangled
from tests.player import Player
from tests.scenes.agreement import assert_cards_agree, faces_in_hands
from tests.scenes.riding import act, arranged, play_until, resume, ride_with, sit
from tests.scenes.test_fuzz import KEEPABLE

LATE = {"carriage": 7, "charms": ("horseshoe", "inkwell"), "marks": {"K": "gilded"}}  # no one take makes its fare


def words(tree):
    return [str(each.words) for each in tree.walk() if isinstance(each, Label | Paragraph)]


def read(player):
    player.scene.lay_out(player.app.canvas)
    return words(player.scene.tree)


def kept(player, daily=False):
    return open_logbook(player.app).kept(daily).ride


def a_take(sitting, action):
    return isinstance(action, Move) and action.kind is Kind.TAKE


def dining(player, **changes):
    shelf = Goods("teacup"), Goods("blueprint"), Goods("sealed", "7")
    return resume(player, ride_with(**{"stage": Stage.DINING, "tables": 1, "coins": 20, "shelf": shelf, **changes}))


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_from_the_title_through_a_table_and_the_dining_car_to_the_boss(player, device, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 11)
    player.device = device
    player.press("Arcade", "The Night Train", "All aboard")
    ride = kept(player)
    assert {ride.boss_terms(carriage).rule.says for carriage in (1, 2)} <= set(read(player))
    player.press("The high table")
    assert player.table.mode.terms == ride.offers[1]
    play_until(player)
    player.press("To the dining car")
    before = kept(player)
    player.press(before.shelf[0].charm.name, "Move on", "The boss")
    sitting = player.table.director.sitting
    assert (sitting.kit.charms, sitting.terms) == ((before.shelf[0].charm,), ride.boss_terms(1))


def test_a_whole_run_on_the_screens_is_the_run_that_the_rules_give(player):
    start = ride_with(6)
    resume(player, start)
    while not isinstance(player.scene, RideSummary):
        ride = kept(player)
        if isinstance(player.scene, Corridor):
            player.press(player.scene.focus.controls[GRABBER.offer(ride)])
        elif isinstance(player.scene, DiningCar):
            bought = GRABBER.shop(ride)
            marks = [goods.charm for goods in bought.shelf if goods.rank and goods.sold]
            player.press(*(charm.name for charm in (*bought.kit.charms[len(ride.charms) :], *marks)), "Move on")
        else:
            play_until(player, simulated=GRABBER)
            assert_cards_agree(player.table)
            player.key("return")
        player.step()
    end = GRABBER.play(start)
    assert kept(player) == end
    assert {"6", f"{end.best.pay:,}", "Mason’s Chest"} <= set(read(player))
    player.press("Same seed again")
    assert (type(player.scene), kept(player).seed, kept(player).tables) == (Corridor, 6, 0)


def test_the_preview_is_the_pay_and_the_count_rises_step_by_step(player):
    table = sit(player, seed=5, **LATE)
    move = play_until(player, big_take)
    before, count = table.director.sitting.score, table.director.sitting.price(move)
    player.hover(player.place_of(move.card))
    player.step()
    shown = table.director.sitting.price(table.picker.preview).pay
    assert f"Pays {shown:,}" in read(player)
    assert table.tabletop.sum[0].endswith(f"Pays {shown:,}")
    player.app.change_settings(speed="normal")
    notes, play = [], player.app.audio.play
    player.app.audio.play = lambda name, step=0: notes.append(step) if name == "count" else play(name, step)
    player.make(move)
    player.until(lambda: len(notes) == len(count.steps))
    assert table.mode.score.shown == before
    assert notes == sorted(set(notes))
    player.await_turn()
    player.wait(1)
    assert table.mode.score.shown == before + count.pay


@pytest.mark.parametrize("hurry", [lambda player: player.key("x"), lambda player: player.click((750, 330))])
def test_any_press_hurries_the_count_but_not_the_answer(player, hurry):
    table = sit(player, seed=5, **LATE)
    move = play_until(player, big_take)
    player.app.change_settings(speed="normal")
    player.make(move)
    player.until(lambda: table.mode.scoring.show.done == 2 and table.mode.scoring.show.count)
    hurry(player)
    assert not table.mode.scoring.show.count
    assert table.mode.scoring.shown.score == table.director.sitting.score
    assert table.tabletop.shown_round.history[-1].move == move


def test_no_banner_stands_over_the_count(player):
    table = sit(player, seed=5, **LATE)
    move = play_until(player, big_take)
    player.app.change_settings(speed="normal")
    banners = table.tabletop.banners
    banners.call(verbatim("Build stolen!"))
    player.make(move)
    player.until(lambda: table.mode.scoring.counting)
    assert not banners.moving


def test_a_slip_can_be_taken_back_only_until_the_answer_is_seen(player):
    table = sit(player, seed=5, **LATE)
    move = play_until(player, a_take)
    before, saved = table.director.sitting, kept(player)
    player.app.change_settings(speed="normal")
    player.make(move)
    player.wait(0.6)
    player.key("z")
    player.await_turn()
    assert (table.director.sitting, kept(player), table.mode.scoring.shown) == (before, saved, before)
    assert not table.mode.scoring.counting
    assert_cards_agree(table)
    player.make(move)
    player.await_turn()
    player.key("z")
    assert move in table.director.sitting.actions


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_swapping_until_none_is_left(player, device):
    player.device = device
    table = sit(player)
    for _ in range(table.director.sitting.swaps):
        card = table.director.sitting.position.hand[1]
        act(player, Swap(card))
        player.await_turn()
        assert card not in faces_in_hands(table)[0]
        assert_cards_agree(table)
    player.press("Swap") if device == "mouse" else player.key("r")
    player.step()
    assert "no swaps left" in table.tabletop.note
    assert not table.director.sitting.round.history


def test_the_take_on_offer_is_the_best_paid_and_a_build_says_what_it_is_worth(player):
    table = sit(player, charms=("lovebirds",), carriage=7)
    director = table.director
    (lovebirds,) = director.sitting.kit.charms
    only_pairs = replace(lovebirds, effects=(replace(lovebirds.effects[0], times=50),))
    plain = replace(director.sitting, kit=Kit((only_pairs,)))
    director.sitting = sitting = arranged(plain, "5C 3S 8D KC QC", "8H 4H 9H")
    director.rewind(Match.from_round(sitting.round))
    player.await_turn()
    player.click(player.place_of("8H"))
    assert table.picker.chips[:2] == (parse_move("take 8H 8D"), parse_move("take 8H 8D 5C 3S"))
    player.key("escape")
    player.hover(player.place_of("4H"))
    player.step()
    assert table.tabletop.sum[0].endswith("Worth about 120")  # three cards, two of them and a build from the table


def test_a_double_click_buys_new_stock_once(player):
    dining(player)
    player.press("New stock", "New stock")
    assert kept(player).restocks == 1


def test_a_swap_that_is_begun_can_be_steered_or_called_off(player):
    table = sit(player)
    player.press("Swap")
    player.key("escape")
    assert (player.scene, table.mode.swapping.armed) == (table, False)
    second = list(table.tabletop.cards.rects())[-3]
    player.press("Swap")
    player.key("1", "right", "return")
    assert table.director.sitting.actions == (Swap(second),)


@pytest.mark.parametrize(("charms", "seats"), [((), {0}), (("monocle",), {0, 1})])
def test_only_the_monocle_shows_the_other_hand(player, charms, seats):
    assert set(faces_in_hands(sit(player, charms=charms))) == seats


def test_closing_the_game_in_the_middle_of_a_count_changes_nothing(tmp_path):
    with Player(tmp_path, speed="instant") as player:
        table = sit(player, seed=5, **LATE)
        move = play_until(player, a_take)
        player.app.change_settings(speed="normal")
        player.make(move)
        player.wait(0.5)
        sitting = table.director.sitting
    with Player(tmp_path) as player:
        player.press("Continue", "The Night Train")
        assert player.table.director.sitting == sitting
        assert player.table.mode.score.shown == sitting.score > 0
        player.hover((5, 5))
        assert f"Last take: {sitting.score:,}" in read(player)
        assert_cards_agree(player.table)


def test_the_steward_teaches_the_first_run_and_no_other(player):
    table, given = sit(player, taught=False, seed=3, carriage=3), []
    play_until(player, lambda sitting, action: given.append(table.mode.tips.tip), GRABBER)
    assert given[0] is Tip.TAKE
    assert {Tip.PAY, Tip.BUILD} <= set(given[:5])
    assert not sit(player, taught=False).mode.tips


def test_a_purchase_is_saved_can_be_taken_back_and_is_refused_with_the_cause(player):
    scene = dining(player)
    start = kept(player)
    player.press("Teacup", "Sealing Wax")
    assert kept(player) == start.buying(0).buying(2)
    player.key("z", "z")
    assert kept(player) == start
    player.press("Teacup", "New stock")
    player.key("z")
    assert kept(player) == start.buying(0).restocking()
    scene = dining(player, coins=0)
    player.press("Teacup")
    assert (kept(player).charms, "more coins" in scene.said) == ((), True)


def test_with_five_charms_one_is_sold_to_make_room(player):
    dining(player, charms=("fan", "rose", "brick", "broom", "tiara"))
    start = kept(player)
    player.press("Teacup")
    assert isinstance(player.scene, MakingRoom)
    player.press("Red Rose", "Tiara", "Sell for")
    assert kept(player) == start.selling("rose").buying(0).selling("tiara")


def test_giving_up_asks_first_and_leads_to_the_summary_until_that_is_left(player):
    sit(player, tables=2, carriage=2)
    player.key("escape")
    player.press("Give up", "Give up")
    assert isinstance(player.scene, RideSummary)
    assert kept(player).over
    player.press("Leave")
    book = open_logbook(player.app)
    assert (type(player.scene), book.rides, book.history.done("runs")) == (Platform, [], 1)
    assert words(mode_records(player.app))[:3] == ["The Night Train", "Runs", "1"]


def test_what_is_locked_cannot_be_boarded_and_says_why(player):
    player.app.go(To.TRAIN)
    for label, value, usual, cause in (("Ticket", 2, 1, "Win a run"), ("Trunk", "scholar", "carpet-bag", "stars")):
        player.choose(label, value)
        assert cause in "".join(read(player))
        player.press("All aboard")
        assert isinstance(player.scene, Platform)
        player.choose(label, usual)


def test_the_daily_run_starts_a_streak(player):
    player.app.go(To.TRAIN)
    player.press("Daily run", "The quiet table")
    assert kept(player, daily=True).day == date.today().isoformat()
    play_until(player, simulated=PLANNER)
    player.key("return", "escape")
    player.press("Give up", "Give up", "Leave")
    assert "1 day in a row" in player.widget("Daily run").caption


@pytest.mark.parametrize(("tables", "answer"), [(0, ()), (2, ("Today’s run",))])
def test_an_old_daily_run_does_not_hide_todays(player, tables, answer):
    open_logbook(player.app).keep(ride_with(day="2020-01-01", tables=tables))
    player.app.go(To.TRAIN)
    player.press("Daily run", *answer)
    assert (type(player.scene), kept(player, daily=True).day) == (Corridor, date.today().isoformat())


def test_the_mode_flag_goes_straight_into_a_run_and_never_replaces_one_unasked(player):
    for seed, scene in ((7, Corridor), (None, Corridor), (7, Corridor), (8, Question)):
        start_mode(player.app, "train", seed)
        assert (type(player.scene), kept(player).seed) == (scene, 7)
    start_mode(player.app, "rush", 7)
    assert (type(player.scene), player.scene.run.seed) == (RunScene, 7)


def test_every_charm_and_rule_fits_its_card_in_a_longer_language(tmp_path):
    names, known = list(all_charms()), timetable()
    with (
        proofreader() as faults,
        Player(tmp_path, (1280, 720), catalogue=pseudo.catalogue(), larger_text=True) as player,
    ):
        for start in range(0, len(names), 5):
            scene = dining(player, shelf=tuple(map(Goods, (names * 2)[start : start + 5])))
            player.screenshot()
            scene.open(KitSheet(player.app, ride_with(charms=tuple(names[start : start + 5])).kit))
            player.screenshot()
        unseen = set(known.bosses)
        for seed, carriage in ((seed, carriage) for seed in range(200) for carriage in range(1, 8)):
            if (boss := (ride := ride_with(seed, carriage=carriage)).bosses[carriage - 1]) in unseen:
                unseen.remove(boss)
                resume(player, ride)
                player.screenshot()
    assert (faults, unseen) == ([], set())


def test_whatever_a_damaged_save_holds_can_be_shown_and_played(player):
    ride = replace(ride_with(stage=Stage.TABLE, shelf=(Goods("fan"), Goods("gilded", "7")), **KIT), pool=("fan",))
    chance, history = random.Random(1), encode(open_logbook(player.app).history.counting(replace(ride, tables=1)))
    for _ in range(24 * TIMES):
        staged = encode(replace(ride, stage=chance.choice(list(Stage))))
        sound = {"ride": {"ride": staged, "before": history}, "history": history, "last": [1, "mason"]}
        player.saves.keep_progress("train", mangled(sound, chance, KEEPABLE))
        player.app.go(To.TRAIN)
        player.scene.lay_out(player.app.canvas)
        assert words(mode_records(player.app))
        if open_logbook(player.app).kept(False):
            player.app.go(ToRide())
            player.step(2)
            player.scene.lay_out(player.app.canvas)
        if isinstance(player.scene, TableScene):
            play_until(player, lambda sitting, action: sitting.actions, GRABBER)
        player.app.stack.pop(player.app.stack.scenes[1])
        assert isinstance(player.scene, Title)
