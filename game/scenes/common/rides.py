"""The Night Train's runs, for the screens that offer to go on with one."""

from game.play.train.logbook import Logbook
from game.play.train.ride import Ride
from game.play.train.timetable import timetable
from game.scenes.common.app import GameApp
from game.text import Message, Text, counted, joined


def open_logbook(app: GameApp) -> Logbook:
    return Logbook(app.saves, app.notices.tell)


def carriage_of(carriage: int) -> Text:
    return Message("Carriage {number} of {carriages}", number=carriage, carriages=len(timetable().carriages))


def ride_standing(ride: Ride) -> Text:
    if ride.over:
        return Message("See how it went")
    return joined(" · ", (carriage_of(ride.carriage), counted("{n} life", "{n} lives", ride.lives)))
