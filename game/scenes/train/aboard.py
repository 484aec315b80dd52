"""What every screen of a run has: the run, the way on to its next screen, and the pause menu."""

from functools import partial

from game.play.charms.charm import Charm
from game.play.train.logbook import Logbook
from game.play.train.ride import Ride
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import MenuItem, Pause, Question, quit_items
from game.scenes.common.routes import ToRide
from game.scenes.common.screen import Screen, corner_button
from game.scenes.train.guide import TrainGuide
from game.scenes.train.pieces import coins, lives, paint_scenery
from game.scenes.train.rack import CHARMS, KitSheet, explanation, marked_cards, rack
from game.text import Message
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import Anchor, Area, Column, Panel, Row, Stack, Widget


class Aboard:
    def __init__(self, app: GameApp, book: Logbook, ride: Ride) -> None:
        self.app, self.book, self.ride = app, book, ride

    def keep(self, ride: Ride) -> None:
        self.ride = ride
        self.book.keep(ride)

    def move_on(self, scene: Scene, ride: Ride | None = None) -> None:
        """From this scene to the one for the stage that the run is at."""
        if ride:
            self.keep(ride)
        self.app.go(ToRide(daily=bool(self.ride.day)), instead_of=scene)

    def pause(self, scene: Screen) -> None:
        app = self.app
        reading = (
            (TrainGuide.heading, lambda: scene.open(TrainGuide(app))),
            (CHARMS, lambda: scene.open(KitSheet(app, self.ride.kit))),
        )
        ways_out: list[MenuItem] = [
            (Message("Give up"), partial(self._ask_to_give_up, scene)),
            (Message("Save and leave"), scene.close),
            *quit_items(app),
        ]
        scene.open(Pause(app, reading, ways_out))

    def _ask_to_give_up(self, scene: Screen) -> None:
        answers = (Message("Play on"), None), (Message("Give up"), lambda: self.move_on(scene, self.ride.giving_up()))
        words = Message("The run ends here. What you have done in it still counts towards new charms.")
        scene.open(Question(self.app, Message("Get off the train?"), words, answers))


class CarScreen(Screen):
    """Between tables. The player's lives, coins, charms and marks lie along the bottom."""

    guarded = True
    scenery = ""

    def __init__(self, aboard: Aboard) -> None:
        super().__init__(aboard.app)
        self.aboard = aboard

    @property
    def ride(self) -> Ride:
        return self.aboard.ride

    def content(self) -> Widget:
        raise NotImplementedError

    def buttons(self) -> Widget | None:
        """At the right of the bar."""
        return None

    def press_charm(self, charm: Charm) -> None:
        self._open_kit()

    def charm_footer(self, charm: Charm) -> Widget | None:
        return None

    def back(self) -> None:
        self.aboard.pause(self)

    def paint(self, canvas: Canvas) -> None:
        paint_scenery(canvas, self.scenery)

    def build(self) -> Widget:
        ride, footer = self.ride, self.charm_footer
        purse = Column([lives(ride.lives, 42), coins(ride.coins, 38)], justify="centre", align="centre", width=140)
        items = purse, rack(ride.kit, 98, self.press_charm), marked_cards(ride.kit, 62, self._open_kit), self.buttons()
        bar = Panel([Row(items, gap=22, grow=1)], pad=(20, 12), cut=18)
        return Stack(
            [
                self.content(),
                Area((40, 728, 1520, 128), bar),
                Anchor("topright", (1560, 34), corner_button(Message("Menu"), self.back, shortcut=Action.MENU)),
                explanation(self.focus, ride.kit, footer),
            ]
        )

    def _open_kit(self) -> None:
        self.open(KitSheet(self.app, self.ride.kit))
