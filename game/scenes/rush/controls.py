"""Pointing, picking and pressing, by mouse, keys or pad. The three buttons follow the card pointed at."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine import Card
from game.engine.position import Kind, Table, Thing
from game.play.rush import Offer, Run, tuning
from game.play.rush.aim import Aim, aim
from game.play.rush.events import Event
from game.play.rush.layout import Layout
from game.scenes.common.app import GameApp
from game.scenes.rush.cabinet import GLASS, cell, hand_pose
from game.ui.actions import DIRECTIONS, HAND_KEYS, Action, Input, PointerDown, PointerMove, PointerUp, Press, Wheel
from game.ui.motion import clamp
from game.ui.old_focus import neighbour
from game.ui.old_widgets import Button
from game.ui.sprite import Pose
from game.ui.svg import Point

_KINDS = {Action.CONFIRM: Kind.TAKE, Action.BUILD: Kind.BUILD, Action.PEEK: Kind.BUILD, Action.TRAIL: Kind.TRAIL}
_BUTTONS = {Kind.BUILD: (-1, Action.BUILD), Kind.TAKE: (0, Action.CONFIRM), Kind.TRAIL: (1, Action.TRAIL)}
_BUTTON = FRect(0, 822, 204, 68)
_DRAG_STARTS = 44  # far, because a hurried click slides


@dataclass
class _Drag:
    start: Point
    at: Point | None = None  # once the mouse has moved far enough
    tilt: float = 0


class Controls:
    def __init__(self, app: GameApp, run: Run, layout: Layout, show: Callable[[list[Event]], None]) -> None:
        self.pointed = 0  # a place in the hand
        self.cursor: Thing | None = None  # on the table
        self.picked: Table = ()
        self.refusal = ""
        self._app, self._run, self._layout, self._show = app, run, layout, show
        self._turn = 0
        self._hovering = False  # whether it was the mouse that placed the cursor
        self._drag: _Drag | None = None
        self._aimed: tuple[object, Aim] | None = None

    @property
    def card(self) -> Card:
        return self._layout.hand[self.pointed]

    @property
    def things(self) -> Table:
        """Those picked, and the one that a card is being dragged over."""
        over = self.cursor if self.dragged_to and self.cursor not in self.picked else None
        return (*self.picked, over) if over else self.picked

    @property
    def aim(self) -> Aim:
        key = (self._run.position, self.card, self.things, self._turn)
        if not self._aimed or self._aimed[0] != key:
            self._aimed = key, aim(self._run, *key[1:])
        return self._aimed[1]

    @property
    def dragged_to(self) -> Pose | None:
        if not self._drag or not self._drag.at:
            return None
        x, y = self._drag.at
        return Pose(x, y + 64, 116, round(self._drag.tilt / 4) * 4 * self._app.options.lively)

    @property
    def dropping(self) -> Kind | None:
        """What letting go of a dragged card would try."""
        if not self._drag or not self._drag.at or not GLASS.collidepoint(self._drag.at):
            return None
        if not self.things:
            return Kind.TRAIL
        return Kind.BUILD if Kind.BUILD in self.aim.offers and Kind.TAKE not in self.aim.offers else Kind.TAKE

    def buttons(self) -> dict[Kind, Button]:
        offers = self.aim.offers
        best = next((kind for kind in (Kind.TAKE, Kind.BUILD) if kind in offers), None)
        return {
            kind: Button(
                _BUTTON.move_to(centerx=hand_pose(self.pointed).x + side * (_BUTTON.width + 6)),
                kind.value,
                partial(self._play, kind),
                caption=_caption(kind, offers.get(kind)),
                shortcut=shortcut,
                enabled=kind in offers,
                primary=kind is best,
            )
            for kind, (side, shortcut) in _BUTTONS.items()
        }

    def let_go(self) -> None:
        self._drag = None

    def handle(self, given: Input) -> bool:
        """Whether it meant anything here."""
        match given:
            case PointerMove(at):
                self._hover(at)
            case PointerDown(at):
                self._click(at)
            case PointerUp():
                self._drop()
            case Wheel() | Press(Action.HINT):
                self._turn += 1
            case Press(action):
                return self._press(action)
            case _:
                return False
        return True

    def update(self) -> None:
        if self._drag:
            self._drag.tilt *= 0.85

    def _press(self, action: Action) -> bool:
        if self._hovering and not self._drag:
            # A nudged mouse must not steal the arrows from the hand.
            self.cursor, self._hovering = None, False
        if action in HAND_KEYS:
            self._point(HAND_KEYS.index(action))
        elif action in DIRECTIONS:
            self._steer(action)
        elif action is Action.PICK and self.cursor:
            self._toggle(self.cursor)
        elif action in _KINDS or action is Action.PICK:
            self._play(_KINDS.get(action, Kind.TAKE))
        elif action is Action.BACK and (self.picked or self._drag):
            self._clear()
        else:
            return False
        return True

    def _steer(self, action: Action) -> None:
        across, down = DIRECTIONS[action]
        cells = {thing: cell(place) for thing, place in self._layout.places.items()}
        if self.cursor:
            self.cursor = neighbour(cells[self.cursor], action, cells) or (None if down > 0 else self.cursor)
        elif down < 0:
            self.cursor = neighbour(hand_pose(self.pointed).rect, action, cells)
        else:
            self._point((self.pointed + across) % tuning.HAND)

    def _point(self, place: int) -> None:
        if place != self.pointed:
            self.pointed, self.refusal, self._turn = place, "", 0
            self._app.audio.play("menu-move")

    def _hover(self, at: Point) -> None:
        places, self._hovering = self._layout.places, True
        self.cursor = next((thing for thing in places if cell(places[thing]).collidepoint(at)), None)
        if drag := self._drag:
            if drag.at or math.dist(at, drag.start) >= _DRAG_STARTS:
                drag.tilt = clamp(drag.tilt + (at[0] - (drag.at or at)[0]) * 0.3, -16, 16)
                drag.at = at
        elif (place := _hand_place(at)) is not None:
            self._point(place)

    def _click(self, at: Point) -> None:
        self._drag = None
        self._hover(at)
        if self.cursor:
            self._toggle(self.cursor)
        elif _hand_place(at) is not None:
            self._drag = _Drag(at)
        elif button := next((each for each in self.buttons().values() if each.rect.collidepoint(at)), None):
            button.action()

    def _drop(self) -> None:
        if self._drag and (kind := self.dropping if self._drag.at else Kind.TAKE):
            self._play(kind)
        self._drag = None

    def _toggle(self, thing: Thing) -> None:
        others = tuple(each for each in self.picked if each != thing)
        self.picked, self.refusal, self._turn = others if thing in self.picked else (*others, thing), "", 0
        self._app.audio.play("pick")

    def _clear(self) -> None:
        self.picked, self.cursor, self.refusal, self._turn, self._drag = (), None, "", 0, None

    def _play(self, kind: Kind) -> None:
        aimed = self.aim
        if kind in aimed.refusals:
            self.refusal = aimed.refusals[kind]
            self._app.audio.play("refusal")
            return
        events = self._run.play(aimed.offers[kind].move) if self.things else self._run.press(self.card, kind)
        self._clear()
        self._show(events)


def _hand_place(at: Point) -> int | None:
    return next((each for each in range(tuning.HAND) if hand_pose(each).rect.inflate(16, 20).collidepoint(at)), None)


def _caption(kind: Kind, offer: Offer | None) -> str:
    if not offer:
        return "Your build needs it" if kind is Kind.TRAIL else f"No {kind.value}"
    if kind is Kind.TRAIL:
        return "Wastes a take!" if offer.wasted else "Keeps the combo"
    if kind is Kind.BUILD:
        return f"Makes {offer.move.value}"
    return f"+{offer.points:,}{' sweep!' if offer.sweep else ''}"
