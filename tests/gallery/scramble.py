"""Scramble: joining, the briefing, bouts of two, three and four, and their results."""

import pygame

from game.play import seating
from game.play.record import Seat
from game.play.scramble.results import BoutFigures, BoutResult
from game.play.scramble.tuning import BOUT_TICKS, ticks
from game.scenes.common.routes import To, ToScrambleMatch
from game.scenes.router import start_mode
from game.ui.pads import Make
from tests.scenes.scrambling import arrange, begin, built, finish_bout

FOUR_HANDS = ("8S 3D KH 5C", "9H 4C QD 2H", "9D 7S JC AS", "TD 6H 4S QC")


def screens(player):
    yield from _two(player)
    yield from _four(player)
    yield from _alone(player)
    yield from _fixed(player)


def _two(player):
    player.app.go(To.SCRAMBLE)
    player.step()
    yield "joining-empty"
    player.key("a", "j")
    player.choose("Handicap", 2)
    yield "joining-two"
    player.press("Start")
    player.key("a")
    yield "briefing"
    player.key("j")
    player.wait(0.7)
    yield "countdown"
    player.until(lambda: player.scene.live)
    player.wait(0.7)
    arrange(player, "5H 3C 6D 2S KC", "8S 3D KH JC", "9H 4C QD 2H")
    yield "two"
    player.key("i")
    player.wait(0.6)
    yield "build"
    arrange(player, [built(9, "5H 4C", 1), "3C 6D KC"], "9S 3D 7H JC", "9H 7C QD 2H")
    player.key("a")
    player.wait(0.4)
    yield "steal"
    player.wait(1.5)
    arrange(player, "5H 3C 6D 2S", "8S 3D KH JC", "9H 4C QD 2H")
    player.key("a")
    player.key("j")
    player.wait(0.5)
    yield "sweep"
    player.wait(1.5)
    arrange(player, "5H KC QS JD", "5S 3D 7H 4C", "9H 4D QD 2H")
    player.key("s")
    player.wait(0.4)
    yield "frozen"
    player.key("escape")
    yield "pause"
    player.press("How to play")
    yield "briefing-again"
    player.press("Start")
    finish_bout(player, 4820, 3160)
    yield "bout"
    player.press("Next bout")
    player.until(lambda: player.scene.live)
    player.scene.bout.ticks = BOUT_TICKS
    player.wait(0.8)
    yield "overtime"
    finish_bout(player, 2980, 940)
    yield "match"
    player.press("Change players", "Back")


def _four(player):
    player.app.go(To.SCRAMBLE)
    player.step()
    player.key("a")
    player.pad("x", pad=1)
    player.tap(player.widget("Sit here").rect.center)
    player.press("Add a computer")
    player.choose("Handicap", 16)
    player.choose("Speed", 3)
    yield "joining-four"
    player.press("Start")
    yield "briefing-three"
    scene = begin(player)
    player.wait(0.8)
    for seat, score in zip(scene.bout.seats, (1240, 12_860, 380, 2210), strict=True):
        seat.figures = BoutFigures(score)
    table = [built(9, "5H 4H", 1), "3C 6D 2S KC 5D", built(10, "7D 3H TS", 3, multiple=True), "AD"]
    arrange(player, table, *FOUR_HANDS)
    scene.bout.ticks = BOUT_TICKS - ticks(9)
    player.wait(0.6)
    yield "four"
    arrange(player, table, *FOUR_HANDS)
    player.tap(scene.plan.berths[2].pose(0).centre)
    player.pad("x", pad=1)
    player.wait(0.3)
    yield "four-steal"
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    yield "unplugged"
    player.app.devices._pads.makes[2] = Make.PLAYSTATION_5
    player.pad("a", pad=2)
    player.wait(1.4)
    yield "another-pad"
    for scores in ((900, 13_400, 380, 2210), (5200, 1400, 2380, 210), (1900, 400, 7380, 3210)):
        finish_bout(player, *scores)
        if player.widget("").label == "Next bout":
            player.press("Next bout")
    yield "match-four"
    player.press("Change players", "Back")


def _alone(player):
    start_mode(player.app, "scramble", 7)
    player.step()
    yield "any-device"
    player.click((800, 60))
    player.key("j")
    yield "newcomer"
    begin(player)
    player.wait(3)
    yield "three"
    player.key("escape")
    player.press("Leave", "Back")


def _fixed(player):
    seats = (Seat("Guest 1"), Seat("Guest 2"), seating.computer(4))
    earlier = BoutResult((BoutFigures(2400, 2, 1, 5, 7), BoutFigures(900, 0, 0, 2, 4), BoutFigures(1200, 3)), 0)
    player.app.go(ToScrambleMatch(seats, 3, (earlier,), lambda bouts: None))
    player.step()
    yield "fixed-waiting"
    player.key("a")
    yield "fixed-seats"
    player.key("j")
    player.press("Start")
    begin(player)
    finish_bout(player, 3000, 100, 200)
    yield "fixed-result"
