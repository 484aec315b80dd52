"""Getting about the tour through its screens."""

from game.ai import choose, solve
from game.host.jobs import InlineThinker
from game.play.record import Record
from game.play.tour import story
from game.scenes.table.score_sheet import ScoreSheet
from game.scenes.tour.bracket import Bracket
from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.result import TourResult
from game.scenes.tour.route import RouteMap
from game.scenes.tour.story import StoryScreen
from game.scenes.tour.telling import StorySoFar
from game.scenes.tour.venue import VenueScene
from game.ui.actions import Action
from game.ui.widgets import Button
from tests.play.touring import decided


class Pushover(InlineThinker):
    """Every opponent plays at random, whatever their level."""

    def think(self, function, *args):
        if function is choose:
            args = (args[0], "random", args[2])
        return super().think(function, *args)


def go_back(player):
    player.pad("b") if player.device == "pad" else player.key("escape")


def skip_story(player):
    while isinstance(player.scene, StoryScreen | StorySoFar):
        if player.device == "finger":
            player.press(next(each for each in player.scene.focus.controls if each.shortcut is Action.BACK))
        else:
            go_back(player)
    return player.scene


def read_story(player):
    """Every line that is due, by the id of its scene."""
    told = {}
    while isinstance(player.scene, StoryScreen):
        told.setdefault(player.scene.episode.scene.id, []).append(player.scene.words)
        if player.device == "mouse":
            player.click((800, 300))
        else:
            player.pad("a") if player.device == "pad" else player.key("return")
    return told


def solve_puzzle(player, setter):
    """From the room and back to it."""
    go_to(player, setter)
    if player.device == "mouse":
        player.press("Try the puzzle")
    table = player.table
    player.await_turn()
    while player.scene is table:
        leads = solve(table.director.match.view(table.ready))
        player.make(max(leads, key=leads.get))
        player.await_turn()
    player.until(lambda: not player.scene.moving)
    player.press("Back to the room")


def open_map(player):
    player.press("Grand Tour")
    return at_map(player)


def at_map(player):
    player.until(lambda: not isinstance(player.scene, RouteMap) or player.scene.trips is not None)
    return skip_story(player)


def travel(player, place):
    player.press(place)
    return arrived(player)


def arrived(player):
    player.until(lambda: isinstance(player.scene, VenueScene | StoryScreen))
    return skip_story(player)


def painted(player):
    """Draws until the scene's picture has come from its thread."""
    player.app.draw()
    player.draw_until(lambda: not player.scene.loading)
    player.wait(0.3)


def go_to(player, person):
    scene = player.scene
    if player.device in ("mouse", "finger"):
        if scene.speech:
            player.press([each for each in scene.focus.controls if isinstance(each, Button)][-1])
        body = scene.view.rect_of(person.box, 0) if hasattr(person, "box") else scene.view.figure_rect(person.position)
        player.click(body.center)
        player.until(lambda: not scene.walker.way)
        return
    for _ in range(len(scene.venue.people) + len(scene.venue.story.things)):
        player.key("tab") if player.device == "keys" else player.pad("rb")
        player.until(lambda: not scene.walker.way)
        if scene.speech.speaker is person or scene.speech.words in getattr(person, "lines", ()):
            player.key("return") if player.device == "keys" else player.pad("a")
            return
    raise AssertionError(f"Cycling never reached {person.name}")


def sit_with(player, opponent, head_start=False):
    skip_story(player)
    go_to(player, opponent)
    if isinstance(player.scene, VenueScene) and player.scene.speech.speaker in player.scene.venue.visitors:
        player.press("Afterwards") if player.device == "mouse" else go_back(player)
    if isinstance(player.scene, Bracket):
        player.press("To the table")
    assert isinstance(player.scene, ChallengeCard)
    if head_start and player.widget("Head start").enabled:
        player.press("Head start")
    player.press("Deal me in")
    return player.table


def play_out(player, level="greedy"):
    while not isinstance(player.scene, TourResult):
        player.play_round(level)
        if isinstance(player.scene, ScoreSheet):
            player.until(lambda: not player.scene.moving)
            player.press(player.scene.ways[0].label)
            player.step(2)
    return player.scene.earned


def concede(player):
    player.await_turn()
    player.key("p")
    player.press("Concede", "Concede")
    player.until(lambda: isinstance(player.scene, TourResult))


def already_beaten(player, opponents, unread=False):
    """The first so many of the tour, away from the screen, and the scenes on the way unless they are left `unread`."""
    tour = player.app.tour
    venues = (tour.library.venue(stop.id) for stop in tour.library.stops)
    everyone = ((venue, opponent) for venue in venues for opponent in venue.opponents)
    for _, (venue, opponent) in zip(range(opponents), everyone, strict=False):
        if opponent not in tour.beaten(venue):
            tour.enter(venue)
            if opponent.challenge.after:
                tour.mark_done(venue, opponent.challenge.after)
            tour.settle(*decided(tour.setup(venue, opponent), won=True))
    for venue in [] if unread else story.known_venues(tour):
        for episode in story.passed(tour, venue):
            tour.mark_done(venue, episode.deed)
    return tour


def seed_the_decks(monkeypatch):
    new, seeds = Record.new, iter(range(1000))
    monkeypatch.setattr(Record, "new", lambda setup, seed=None, **more: new(setup, seed or next(seeds), **more))
