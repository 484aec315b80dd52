"""Friends at one screen, some with pads of their own."""

from dataclasses import replace

import pygame

from game.engine import Rules
from game.play.pad_claims import claimants
from game.play.record import Occasion, Record, Seat, Setup

TRIGGERS = {"lt": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "rt": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}

# Ann is dealt K♥ Q♥ J♥ 9♣ and Ben K♠ Q♠ J♠ 8♣. Nothing on the table makes 8 or 9, so both last cards are forced.
FORCED_LAST = "KH QH KS QS TC TD JH 9C JS 8C TH TS"
DOWN_TO_TWO = "trail KH", "take KS KH", "trail QH", "take QS QH"


def pull(player, name, pad=0, values=(32767, 0)):
    for value in values:
        player.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=TRIGGERS[name], value=value)


def claim(player, seat, pad):
    """As if in an earlier match."""
    player.app.claims.claim(claimants(player.table.mode.setup)[seat], pad)
    player.step()


def pads_claimed(player):
    people = claimants(player.table.mode.setup).values()
    return [player.app.claims.pad_of(person) for person in people]


def lift(player, pad):
    player.until(lambda: player.table.ready is not None)
    player.wait(0.75)
    pull(player, "rt", pad)


def two_sided_match(player, seats, winner, rules=None):
    """Counts one that the other side conceded."""
    seats = tuple(Seat(seat) if isinstance(seat, str) else seat for seat in seats)
    setup = Setup(rules or Rules.of("classic"), seats, Occasion.LOCAL)
    record = replace(Record.new(setup), conceded=1 - winner)
    player.saves.save(record, record.replay())
    return record
