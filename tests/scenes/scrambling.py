"""Playing Scramble through its scenes, from arranged positions."""

from dataclasses import replace
from itertools import chain

import pygame

from game.engine import Build, Rules, parse_cards
from game.engine.position import cards_in
from game.play.scramble.tuning import BOUT_TICKS, OVERTIME_TICKS
from game.scenes.cabinets.fittings import BACK
from game.scenes.scramble.briefing import Briefing
from game.scenes.scramble.cards import BoutCards
from game.scenes.scramble.result import BoutOver
from tests.player import finger_events


def built(value, cards, owner, multiple=False):
    return Build(value, parse_cards(cards), multiple, owner)


def lay(bout, table, *hands):
    """As if the table and hands had been so for a while, and the house were in no hurry."""
    parts = (
        [part] if isinstance(part, Build) else parse_cards(part)
        for part in ([table] if isinstance(table, str) else table)
    )
    bout.table = tuple(chain.from_iterable(parts))
    for seat, hand in zip(bout.seats, hands, strict=True):
        seat.cards, seat.frozen_for, seat.draw_in = list(parse_cards(hand)), 0, 0
        seat.owed.clear()
    out = {*cards_in(bout.table), *(card for seat in bout.seats for card in seat.hand)}
    bout.next_card, *bout._stock = (card for card in Rules.of("royal").pack if card not in out)
    bout.drop_in = bout.drop_interval = 600
    bout._sights.extend([bout._look()] * bout._sights.maxlen)
    return bout


def arrange(player, table, *hands):
    scene = player.scene
    lay(scene.bout, table, *hands)
    scene.cards = BoutCards(scene.bout, scene.lineup, scene.plan, BACK)
    scene.cards.update(1)
    return scene.bout


def begin(player):
    """Through the briefing and the countdown."""
    if isinstance(player.scene, Briefing):
        player.press("Start")
    player.until(lambda: player.scene.live)
    return player.scene


def finish_bout(player, *scores):
    bout = begin(player).bout
    for seat, score in zip(bout.seats, scores, strict=True):
        seat.figures = replace(seat.figures, score=score)
    bout.ticks = BOUT_TICKS + OVERTIME_TICKS
    player.until(lambda: isinstance(player.scene, BoutOver))
    player.wait(0.9)


def finger(player, at, kind=pygame.FINGERDOWN, number=0):
    """Posts it without ending the frame."""
    for event in finger_events(player.app, kind, at, number):
        pygame.event.post(event)
