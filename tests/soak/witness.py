"""Watches the raw events of each frame, and so can tell whose device showed a hand or changed a match."""

import pygame

from game.play.pad_claims import claimants
from game.play.sensible import forced_move
from game.scenes.table.scene import TableScene

_AT_THE_DESK = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
_ON_A_PAD = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION


class Witness:
    """It stands in for `app.advance`, and asks neither the inputs nor the curtain who pressed what."""

    def __init__(self, app):
        self._app, self._advance = app, app.advance

    @classmethod
    def attend(cls, app):
        if not isinstance(app.advance, cls):
            app.advance = cls(app)

    def __call__(self, seconds, events):
        events, table = list(events), self._friends_table()
        if table is None or table.director.commands:  # what was asked in an earlier frame may be done in this one
            self._advance(seconds, events)
            return
        director = table.director
        before, near, claims = director.match, table.tabletop.cards.near, self._claims(table)
        self._advance(seconds, events)
        if self._friends_table() is not table or before.round_number != director.match.round_number:
            return
        pressed = {getattr(event, "instance_id", None) for event in events if event.type in _AT_THE_DESK + _ON_A_PAD}

        def acted(seat):
            """Claims may have changed in the frame."""
            return any(_is_theirs(device, seat, each) for device in pressed for each in (claims, self._claims(table)))

        shown = table.tabletop.cards.near
        if table.mode.curtain and shown is not None and (shown != near or director.match is not before):
            assert acted(shown), "A hand was shown without a press of its holder's"
        if before.round_number and director.match is not before:
            _check_moves(before.round, director, acted)

    def _friends_table(self):
        tables = (scene for scene in reversed(self._app.stack.scenes) if isinstance(scene, TableScene))
        table = next(tables, None)
        return table if table and getattr(table.mode, "pads", None) else None

    def _claims(self, table):
        return {seat: self._app.claims.pad_of(person) for seat, person in claimants(table.mode.setup).items()}


def _is_theirs(device, seat, claims):
    """The keyboard and the mouse are None, and so is the claim of somebody who has none."""
    return device == claims[seat] if claims[seat] is not None else device is None or device not in claims.values()


def _check_moves(before, director, acted):
    history = director.match.round.history
    if len(history) < len(before.history):
        assert acted(before.history[len(history)].seat), "A move was taken back by somebody else"
    elif len(history) > len(before.history) and before.turn in director.people:
        assert forced_move(before.position) or acted(before.turn), "A move was made by somebody else"
