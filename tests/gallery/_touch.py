"""Finds what a finger could not do: targets that are too small, and words meant for a mouse or keys."""

import math
import re
from contextlib import contextmanager
from functools import partial
from itertools import product
from unittest.mock import patch

from pygame import FRect

from game.scenes.controls.page import ControlsPage
from game.scenes.controls.rebinding import Rebinding
from game.scenes.scramble.briefing import Briefing
from game.scenes.scramble.joining import Joining
from game.scenes.scramble.scene import ScrambleScene
from game.ui.canvas import Canvas
from game.ui.theme import WIDTH
from game.ui.widgets import Button, CardControl, Chooser

LEAST = 40  # CSS pixels

_SAMPLES = [step / 6 for step in range(7)]  # along each side of a square
_NOT_FOR_FINGERS = re.compile(r"\b([Cc]lick|Point at|Wheel|Esc\b|Arrows|Ctrl|Cmd|F11|any key|Type,)")
_ABOUT_DEVICES = ControlsPage, Rebinding, Joining, Briefing, ScrambleScene


@contextmanager
def by_finger(player):
    """The screen as it is laid out and worded for a finger; afterwards the gallery's own device goes on."""
    inputs = player.app.inputs
    with patch.object(inputs, "_used", dict(inputs._used)), patch.object(inputs, "device"):
        inputs.expect_finger()
        yield
    player.scene.lay_out(player.app.canvas)


def finger_faults(player):
    """A seat that has claimed a pad is still prompted for that."""
    return [*small_targets(player), *(_other_devices_words(player) if player.app.inputs.by_finger else ())]


def small_targets(player):
    """On a phone, only cards, move chips and main buttons count."""
    app, scene = player.app, player.scene
    scene.lay_out(app.canvas)
    side = LEAST * app.canvas.bounds.width / app.window.size[0]
    for name, rect, reaches in _targets(app, scene):
        if not has_square(reaches, rect, side, app.canvas.bounds):
            best = next(
                (
                    each
                    for each in range(LEAST - 2, 0, -2)
                    if has_square(reaches, rect, side * each / LEAST, app.canvas.bounds)
                ),
                0,
            )
            yield f"{best} px to touch: {name}"


def has_square(reaches, rect, side, window):
    """Whether there is a square of this side, in the window, where every tap reaches the target.

    It has its middle on what is drawn, or else spans it.
    """
    side -= 0.04  # neighbours share an edge

    def starts(low, high):
        """The likeliest first: in the middle, or flush with an edge."""
        flush = low + side / 2 + 0.02, high - side / 2 - 0.02
        first, last = min(low, *flush), max(high, *flush)
        steps = min(math.ceil(last - first) * 2, 130)
        middles = (first + (last - first) * step / steps for step in range(steps + 1))
        return [middle - side / 2 for middle in ((low + high) / 2, *flush, *middles)]

    for x, y in product(starts(rect.left, rect.right), starts(rect.top, rect.bottom)):
        corners = ((x + side * across, y + side * down) for across, down in product((0, 1), repeat=2))
        within = ((x + side * across, y + side * down) for across, down in product(_SAMPLES, repeat=2))
        if window.contains((x, y, side, side)) and all(map(reaches, corners)) and all(map(reaches, within)):
            return True
    return False


def _targets(app, scene):
    """Each with its name, where it is drawn, and whether a tap at a point reaches it."""
    fit, focus = app.inputs.fit, scene.focus
    covered = max(
        (place for place, each in enumerate(focus.controls) if each.backdrop and each.rect.w >= WIDTH), default=0
    )
    shields = [each for each in focus.controls if each.backdrop]
    for control in focus.controls[covered:]:
        hidden = any(
            each.rect.colliderect(control.rect)
            for each in shields
            if focus.controls.index(each) > focus.controls.index(control)
        )
        main = isinstance(control, CardControl) or control.plays or (isinstance(control, Button) and not control.minor)
        if control.backdrop or hidden or not control.rect or (fit.phone and not main):
            continue
        reaches = partial(_reaches, focus, fit.reach, control)
        if isinstance(control, Chooser):
            for back in (True, False):
                arrow = FRect(0, control.rect.y, 44, control.rect.height)
                arrow.centerx = control._field_rect.left + 22 if back else control.rect.right - 22
                yield control.label, arrow, partial(_steps, reaches, control, back)
        else:
            yield control.label, control.rect, reaches
    if isinstance(scene, ScrambleScene):
        yield from _scrambles_cards(app, scene)


def _reaches(focus, reach, control, at):
    return focus.under(at, reach) is control


def _steps(reaches, chooser, back, at):
    return reaches(at) and chooser.steps_back(at) == back


def _scrambles_cards(app, scene):
    for berth, place, build in product(scene.plan.berths, range(4), (False, True)):
        if build and app.inputs.fit.phone and berth.box.top < 100:
            continue  # against the window's edge: to be any larger, it would have to take taps from its card
        drawn = berth.build_label(place) if build else berth.pose(place).rect
        yield f"{'build' if build else 'card'} {place + 1}", drawn, partial(_keys, berth, app.inputs.fit, place, build)


def _keys(berth, fit, place, build, at):
    key = berth.key_at(at, fit)
    return bool(key) and (key.place, key.build) == (place, build)


def _other_devices_words(player):
    if isinstance(player.scene, _ABOUT_DEVICES):
        return []
    read, said = Canvas.read, []

    def reading(canvas, words):
        said.append(read(canvas, words))
        return said[-1]

    with patch.object(Canvas, "read", reading):
        player.scene.draw(player.app.canvas.moved((0, 0)))
    return [f"not for a finger: {words}" for words in dict.fromkeys(said) if _NOT_FOR_FINGERS.search(words)]
