"""The one module that knows every screen."""

from game.play.record import Occasion
from game.scenes.arcade import Arcade
from game.scenes.common.app import GameApp
from game.scenes.common.routes import (
    Route,
    To,
    ToHomeLesson,
    ToMatch,
    ToReview,
    ToRide,
    ToRuleBook,
    ToRulesCard,
    ToScrambleMatch,
    ToSetup,
    ToVenuePuzzle,
)
from game.scenes.controls.page import ControlsPage
from game.scenes.credits import Credits
from game.scenes.learn.lesson_mode import home_lesson
from game.scenes.learn.lessons import Welcome
from game.scenes.learn.menu import Learn
from game.scenes.local import LocalPlayers
from game.scenes.moving.page import MovingHouse
from game.scenes.profiles import Profiles
from game.scenes.puzzles.contents import Puzzles
from game.scenes.puzzles.mode import VenuePuzzleMode
from game.scenes.review.mode import ReviewMode
from game.scenes.review.recent import RecentMatches
from game.scenes.rules.book import RuleBook
from game.scenes.rules.card import RulesCard
from game.scenes.rush.lobby import RushLobby
from game.scenes.rush.scene import RunScene
from game.scenes.scramble.briefing import ScrambleRules
from game.scenes.scramble.joining import FixedJoining, OpenJoining
from game.scenes.settings import SettingsPage
from game.scenes.setup.page import MatchSetup
from game.scenes.statistics.page import StatisticsPage
from game.scenes.table.modes import MatchMode
from game.scenes.table.scene import TableScene
from game.scenes.title.menu import Title
from game.scenes.tour.route import RouteMap
from game.scenes.tournament.board import tournament_scene
from game.scenes.train.boarding import board_at_once, ride_scene
from game.scenes.train.platform import Platform
from game.scenes.upright import Upright
from game.ui.scene import Scene


def scene_for(app: GameApp, route: Route) -> Scene:
    """mypy fails here if a route has no screen."""
    match route:
        case To.TITLE:
            return Title(app)
        case To.WELCOME:
            return Welcome(app)
        case To.PROFILES:
            return Profiles(app)
        case To.SETTINGS:
            return SettingsPage(app)
        case To.CONTROLS:
            return ControlsPage(app)
        case To.MOVING_HOUSE:
            return MovingHouse(app)
        case To.CREDITS:
            return Credits(app)
        case To.STATISTICS:
            return StatisticsPage(app)
        case To.TOUR:
            return RouteMap(app)
        case To.FIRST_STOP:
            return RouteMap(app, first_stop=True)
        case To.LOCAL:
            return LocalPlayers(app)
        case To.ARCADE:
            return Arcade(app)
        case To.TRAIN:
            return Platform(app)
        case To.RUSH:
            return RushLobby(app)
        case To.SCRAMBLE:
            return OpenJoining(app)
        case To.SCRAMBLE_RULES:
            return ScrambleRules(app)
        case ToScrambleMatch():
            return FixedJoining(app, route)
        case ToRide(daily):
            return ride_scene(app, daily)
        case To.LEARN:
            return Learn(app)
        case To.PUZZLES:
            return Puzzles(app)
        case To.RECENT_MATCHES:
            return RecentMatches(app)
        case To.TOURNAMENT:
            return tournament_scene(app)
        case To.UPRIGHT:
            return Upright(app)
        case ToHomeLesson(file, venue, home):
            return home_lesson(app, file, venue, home)
        case ToSetup(occasion):
            return MatchSetup(app, occasion)
        case ToMatch(record) if record.setup.occasion is Occasion.TOUR:
            return RouteMap(app, record)
        case ToMatch(record):
            return TableScene(MatchMode(app, record))
        case ToRulesCard(rules, round_limit):
            return RulesCard(app, rules, round_limit)
        case ToRuleBook(rules):
            return RuleBook(app, rules)
        case ToVenuePuzzle(venue, setter):
            return TableScene(VenuePuzzleMode(app, venue, setter))
        case ToReview(record, round_number, seat):
            return TableScene(ReviewMode(app, record, round_number, seat))


def start_mode(app: GameApp, mode: str, seed: int | None) -> None:
    """Straight into a run, with the mode's own page beneath it to go back to."""
    if mode == "train":
        app.go(To.TRAIN)
        board_at_once(app, seed)
    elif mode == "scramble":
        app.stack.push(joining := OpenJoining(app))
        joining.play_computers(seed)
    else:
        app.go(To.RUSH)
        app.stack.push(RunScene(app, seed=seed))
