"""Stars to spend, without playing for them."""

from dataclasses import replace

from game.play.tour.library import face_of
from game.play.tour.progress import HeadToHead, encode_progress
from game.play.tour.tour import TOPIC
from game.scenes.tour.passport import Passport


def win_stops(player, number, feats=False):
    tour = player.app.tour
    venues = [tour.library.venue(stop.id) for stop in tour.library.stops[:number]]
    standings = {
        face_of(venue, each): HeadToHead(1, feats=tuple(feat.kind for feat in each.challenge.feats if feats))
        for venue in venues
        for each in venue.opponents
    }
    ids = tuple(venue.id for venue in venues)
    progress = replace(tour.progress, visited=ids, stamps=ids, standings=standings)
    player.saves.keep_progress(TOPIC, encode_progress(progress, {}))
    return tour


def go_shopping(player):
    player.app.stack.push(Passport(player.app))
    player.step()
    player.pause()
    player.press("Mrs Oddment’s")
    return player.scene
