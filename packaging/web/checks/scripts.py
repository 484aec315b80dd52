"""What a player does. These run inside the page, where they can see the game, and return what the tests look at."""

import json
import random
import zlib

import pygame
from page_player import PagePlayer

from game.ai import choose
from game.engine import Rules
from game.play import seating
from game.scenes.common.routes import To
from game.scenes.rush.offer import CharmOffer
from game.scenes.table.score_sheet import ScoreSheet
from game.scenes.title.menu import Title
from game.scenes.tour.result import TourResult
from game.scenes.train.boarding import board_at_once
from game.ui import lettering
from game.ui.theme import Font
from tests.benchmarks.rush import BUILDER
from tests.benchmarks.train_players import GRABBER
from tests.scenes import moving, riding, touring

_RUSH_KEYS = {"TAKE": "return", "BUILD": "b", "TRAIL": "t"}


def run(call):
    name, *arguments = call
    return json.dumps(globals()[name](PagePlayer(), *arguments))


def to_title(player):
    """Past whatever a new player is offered."""
    player.pause()
    while not isinstance(player.scene, Title):
        player.key("escape")


def press(player, *labels):
    player.pause()
    player.press(*labels)


def tap(player, label):
    player.pause()
    player.tap(player.widget(label).rect.center)


def labels(player):
    player.step(2)
    return [control.label for control in player.scene.focus.controls]


def hurry(player):
    player.app.change_settings(speed="instant")


def carry_on(player):
    to_title(player)
    player.press("Continue")
    player.press(player.scene.focus.controls[0])


def sit(player, level):
    rules = Rules.of("classic")
    player.sit(rules, seats=seating.direct_setup(rules, level, player.saves.profile).seats)
    player.await_turn()


def moves_so_far(player):
    player.await_turn()
    return [str(move) for each in player.table.director.record.rounds for move in each.moves]


def play_moves(player, count):
    table = player.table
    for _ in range(count):
        player.await_turn()
        match = table.director.match
        player.make(choose(match.view(table.ready), "greedy", 0))
        assert table.director.match is not match, "The move was not made"
    return moves_so_far(player)


def finish_round(player):
    player.play_round("greedy")
    return isinstance(player.scene, ScoreSheet), len(player.table.director.record.rounds[0].moves)


def review(player):
    """How many moves the coach has judged."""
    player.until(lambda: not player.scene.moving)
    player.press("Review the round")
    analysis = player.scene.mode.analysis
    player.until(lambda: analysis.done)
    return len(analysis.appraisals)


def play_by_finger(player, count):
    player.device = "finger"
    while not isinstance(player.scene, Title):
        player.pause()
        player.press(player.scene.focus.controls[-1])
    player.press("Quick", "Deal")
    return play_moves(player, count)


def finish_lesson(player):
    mode, steps = player.scene.mode, 0
    while mode.attempt.step:
        player.until(lambda: not player.scene.moving)
        player.make(mode.attempt.step.move)
        steps += 1
    player.until(lambda: not player.scene.moving)
    return steps


def go_to_london(player):
    touring.open_map(player)
    player.until(lambda: not player.scene.loading)
    touring.travel(player, "London")
    player.until(lambda: not player.scene.loading)


def set_out_for_london(player):
    touring.open_map(player)
    player.until(lambda: not player.scene.loading)
    player.press("London")
    player.until(lambda: touring.skip_story(player) and "downloaded" in "".join(player.app.notices.waiting))


def challenge_the_first(player):
    touring.sit_with(player, player.scene.venue.opponents[0])


def finish_tour_match(player):
    touring.at_map(player)
    touring.play_out(player)
    return isinstance(player.scene, TourResult)


def board_the_train(player):
    """With a seed, since some first tables are won in one move."""
    press(player, "Arcade", "The Night Train")
    board_at_once(player.app, 1)
    player.pause()


def train_actions(player, most):
    """The actions at this table, once there are this many or it is over."""
    director = player.table.director
    riding.play_until(player, lambda sitting, action: len(sitting.actions) >= most, GRABBER)
    return [str(action) for action in director.sitting.actions]


def play_rush(player, moves):
    """Until it has made so many, and has scored."""
    scene, dice = player.scene, random.Random(1)
    while (moves > 0 or not scene.run.score) and not scene.run.over:
        while isinstance(player.scene, CharmOffer):
            player.until(lambda: player.scene.listening)
            player.press(player.scene.focus.controls[0])
        card, kind = BUILDER.choose(scene.run, dice)
        player.key(str(scene.cards.layout.hand.index(card) + 1), _RUSH_KEYS[kind.name])
        player.wait(0.4)
        moves -= 1
    return scene.run.score


def new_profile(player):
    to_title(player)
    player.press(player.scene.focus.find(To.PROFILES), "New profile")


def wrapped(player, text, width):
    return lettering.wrap(text, Font.BODY, 20, width)


def ink_of(player, text):
    """A checksum of how it is drawn."""
    return zlib.crc32(pygame.image.tobytes(lettering.render(text, Font.BODY, 30, "#ffffff"), "RGBA"))


def visit_the_screens(player):
    """Most of them, by the ways that a player takes."""

    def go(*labels):
        for label in labels:
            player.key(label) if label == "escape" else player.press(label)
            player.until(lambda: not getattr(player.scene, "loading", False))
            player.wait(1)

    go("Settings", "Controls", "escape", "Moving house", "escape", "Credits", "escape", "escape")
    go("Statistics", "escape", "Learn", "Rule book", "escape", "escape", "Local", "escape")
    go("Quick", "Deal", "escape", "Save and leave")
    to_title(player)
    go("Arcade", "Rush", "Rush", "escape", "Leave")
    to_title(player)
    go("Arcade", "The Night Train", "All aboard")
    player.key("return")
    go("escape", "Save and leave")
    to_title(player)
    go_to_london(player)
    player.wait(1)
    challenge_the_first(player)
    player.await_turn()


def hear(player, words):
    player.until(lambda: words in "".join(player.app.notices.waiting))


def leave(player):
    player.key("escape")
    player.press("Save and leave")
    to_title(player)


def finish_import(player):
    moving.settle(player)
    player.pause()
    moving.replace(player)


def record_events(player):
    player.app.recorded = recorded = []
    advance = player.app.advance

    def noting(seconds, events):
        recorded.extend(pygame.event.event_name(e.type) + " by touch" * getattr(e, "touch", 0) for e in events)
        advance(seconds, events)

    player.app.advance = noting


def recorded_events(player):
    player.step(2)
    return player.app.recorded
