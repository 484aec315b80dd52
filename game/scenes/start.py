"""Sitting down to a match, new or unfinished."""

from game.play.record import Occasion, Record
from game.scenes.common.app import GameApp
from game.scenes.common.start_over import ask_to_start_over
from game.scenes.tour import RouteMap
from game.scenes.tour.table import TalkingTable
from game.ui.scene import Scene

_OCCASIONS = {Occasion.QUICK: "Quick game", Occasion.LOCAL: "Local players", Occasion.TOUR: "Grand Tour"}


def start_match(app: GameApp, record: Record, instead_of: Scene | None = None) -> None:
    """Asks first if that would replace an unfinished one."""
    ask_to_start_over(app, record, lambda chosen: sit_down(app, chosen, instead_of))


def sit_down(app: GameApp, record: Record, instead_of: Scene | None = None) -> None:
    """A tour match has its venue and the route map to go back to."""
    scene = RouteMap(app) if record.setup.occasion is Occasion.TOUR else TalkingTable(app, record)
    if instead_of:
        app.stack.replace(instead_of, scene)
    else:
        app.stack.push(scene)
    if isinstance(scene, RouteMap):
        scene.play(record)


def occasion_name(record: Record) -> str:
    return _OCCASIONS[record.setup.occasion]
