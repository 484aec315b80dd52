"""The Night Train, from the Arcade to the end of a run."""

from dataclasses import replace

from game.engine import Kind, Move, parse_cards
from game.play.train.ride import BestTake, Stage
from game.scenes.common.routes import To
from game.scenes.train.receipt import Receipt
from tests.benchmarks.train_players import PLANNER
from tests.scenes.riding import play_until, resume, ride_with, sit

KIT = {
    "charms": ("plumb-line", "horseshoe", "blueprint", "black-cat", "fan"),
    "grown": {"blueprint": 9},
    "marks": {"K": "gilded", "5": "sealed", "9": "starred", "2": "gilded"},
}
LATE = {"carriage": 6, "tables": 10, "coins": 9, "lives": 2, **KIT}


def big_take(sitting, action):
    return isinstance(action, Move) and action.kind is Kind.TAKE and len(action.targets) > 2


def screens(player):
    player.app.go(To.ARCADE)
    player.step()
    yield "arcade"
    sit(player, taught=False, seed=3)
    player.wait(0.5)
    yield "first-table"
    yield from _a_table(player)
    yield from _between_tables(player)
    yield from _the_end(player)
    yield from _the_platform(player)


def _a_table(player):
    table = sit(player, seed=5, at_boss=True, **LATE)
    player.press("Swap")
    player.step()
    yield "swapping"
    player.key("escape")
    move = play_until(player, big_take)
    player.hover(player.place_of(move.card))
    player.wait(0.4)
    yield "preview"
    player.hover(player.widget("Blueprint").rect.center)
    player.step()
    yield "charm"
    player.press("Charms")
    yield "charms"
    player.press("Close")
    player.make(move)
    show = table.mode.scoring.show
    player.until(lambda: show.count and show.done >= 3)
    player.step(4)
    yield "count"
    player.until(lambda: not show.count or show.done == len(show.count.steps))
    player.step(4)
    yield "count-end"
    player.until(lambda: not show.count)
    player.wait(0.35)
    yield "total"
    player.app.change_settings(speed="instant")
    sit(player, seed=2)
    player.key("escape")
    yield "pause"
    player.press("Give up")
    yield "give-up"
    player.press("Play on", "Resume")
    play_until(player)
    yield "paid"
    sit(player, seed=2, carriage=7, at_boss=True)
    play_until(player)
    assert isinstance(player.scene, Receipt)
    yield "short"


def _between_tables(player):
    resume(player, ride_with(4))
    yield "corridor"
    resume(player, ride_with(4, at_boss=True, **LATE))
    yield "corridor-boss"
    dining = _after_a_table(ride_with(4))
    resume(player, dining)
    yield "dining-first"
    resume(player, replace(dining, **LATE))
    player.press(dining.shelf[-1].charm.name)
    player.hover(player.widget("Blueprint").rect.center)
    player.step()
    yield "dining"
    player.press("Blueprint")
    yield "selling"
    player.press("Keep it")
    player.press(min(dining.shelf[:-1], key=dining.price).charm.name)
    yield "making-room"


def _after_a_table(ride):
    sitting, _ = (ride := ride.choosing(0)).sit()
    while not sitting.over:
        sitting, _ = sitting.act(PLANNER.action(sitting))
    return ride.keeping(sitting)


def _the_end(player):
    best = BestTake(parse_cards("4S 5S 2S 7H 9C 9S"), 1_240, 1_836)
    deeds = {"builds": 31, "sweeps": 12, "prizes": 44}
    ride = ride_with(19261231, total=3_184_520, best=best, deeds=deeds, **{**LATE, "carriage": 7})
    resume(player, ride)
    resume(player, replace(ride, stage=Stage.WON))
    yield "arrived"
    ride = ride_with(20261231, day="2026-12-31", tables=1, total=310, best=BestTake(parse_cards("4S 4H"), 20, 1))
    resume(player, ride)
    resume(player, ride.giving_up())
    yield "end-of-the-line"


def _the_platform(player):
    player.press("Leave")
    resume(player, ride_with(4, **LATE))
    player.key("escape")
    player.press("Save and leave")
    yield "platform"
    player.press("New run")
    yield "start-over"
    player.press("Go back")
    player.choose("Ticket", 3)
    player.choose("Trunk", "honeymoon")
    yield "platform-locked"
    player.press("How to play")
    yield "guide"
    player.press("Close", "Collection")
    player.hover(player.widget("Paper Crown").rect.center)
    yield "collection"
    player.press("Trunks")
    yield "trunks"
    player.press("Bosses")
    yield "bosses"
    player.key("escape", "escape")
    player.press("Continue")
    yield "continue"
    player.key("escape")
    player.press("Statistics", "Arcade and more")
    yield "statistics"
