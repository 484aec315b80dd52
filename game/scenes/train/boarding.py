"""Getting on the train: opening the logbook, starting a run, and finding the screen for where a run has got to."""

from functools import partial

from game.play.train.ride import Stage
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Question
from game.scenes.common.rides import open_logbook, ride_standing
from game.scenes.common.routes import ToRide
from game.scenes.table.scene import TableScene
from game.scenes.train.aboard import Aboard
from game.scenes.train.corridor import Corridor
from game.scenes.train.dining import DiningCar
from game.scenes.train.mode import TrainMode
from game.scenes.train.summary import RideSummary
from game.text import Message
from game.ui.scene import Scene


def ride_scene(app: GameApp, daily: bool) -> Scene:
    book = open_logbook(app)
    kept = book.kept(daily)
    assert kept, "a run is begun before it is gone to"
    aboard = Aboard(app, book, book.ready_to_sit(kept.ride))
    match aboard.ride.stage:
        case Stage.CORRIDOR:
            return Corridor(aboard)
        case Stage.TABLE:
            return TableScene(TrainMode(aboard))
        case Stage.DINING:
            return DiningCar(aboard)
        case Stage.WON | Stage.LOST:
            return RideSummary(aboard, kept.before or book.history)


def board(app: GameApp, ticket: int, trunk: str, seed: int | None = None) -> None:
    """A new run, after asking if it would end one that is under way."""
    book, go = open_logbook(app), partial(app.go, ToRide())

    def begin() -> None:
        book.begin(ticket, trunk, app.tour.stars_earned, seed)
        app.audio.play("whistle")
        go()

    kept = book.kept(daily=False)
    if not kept or kept.ride.over:
        begin()
        return
    words = Message("You have an unfinished run: {run}. A new one takes its place.", run=ride_standing(kept.ride))
    answers = (Message("Go back"), None), (Message("Continue it"), go), (Message("Start over"), begin)
    app.stack.push(Question(app, Message("Start over?"), words, answers))


def board_at_once(app: GameApp, seed: int | None) -> None:
    """From the command line: on with the run under way, unless another seed is asked for."""
    book = open_logbook(app)
    kept = book.kept(daily=False)
    if kept and not kept.ride.over and seed in (None, kept.ride.seed):
        app.go(ToRide())
    else:
        board(app, *book.last_choice, seed)
