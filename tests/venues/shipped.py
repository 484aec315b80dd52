"""The shipped venues, each read once for all the tests."""

from functools import cache

from game.play.tour.library import route
from game.venues.loading import load_venue

STOPS = [stop.id for stop in route()]

load_once = cache(load_venue)
