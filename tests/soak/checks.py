"""What must hold after any input."""

import pygame

from game.scenes.common.dialogues import Pause
from game.scenes.common.screen import Screen
from game.scenes.puzzles.mode import PuzzleMode
from game.scenes.rush.scene import RunScene
from game.scenes.scramble.scene import ScrambleScene
from game.scenes.table.scene import TableScene
from game.scenes.title.menu import Title
from game.scenes.tour.story import StoryScreen
from game.scenes.tour.venue import VenueScene
from tests.scenes.agreement import assert_cards_agree, faces_in_hands
from tests.soak.witness import Witness


def check(app):
    scene = app.stack.top
    Witness.attend(app)
    for table in app.stack.visible:
        if isinstance(table, TableScene):
            _check_hands(table)
    if isinstance(scene, TableScene):
        _check_table(scene)
    elif isinstance(scene, Screen) and scene.focus.controls:
        free = (
            isinstance(scene, VenueScene | RunScene | ScrambleScene | StoryScreen) and not scene.focus.menu
        )  # nothing need be pointed at
        assert free or scene.focus.current in scene.focus.controls, "Nothing has the focus"
        assert any(widget.enabled for widget in scene.focus.controls), "Nothing can be pressed"


def _check_hands(table):
    """Of a table in sight, if only dimly under a sheet."""
    director, curtain = table.director, getattr(table.mode, "curtain", None)
    on_top, showing = table is table.app.stack.top, set(faces_in_hands(table))
    if not curtain:
        assert not on_top or showing <= set(director.watched), "A hidden hand shows"
    elif showing:
        assert curtain.lifted, "A hand shows through the curtain"
        assert showing == {director.awaited}, "A hand shows out of turn"
        assert not director.in_grace, "A hand shows to someone who could still take a move back"
        assert not any(isinstance(scene, Pause) for scene in table.app.stack.scenes), "A hand shows in the pause"


def check_picture(app):
    """A frame that was redrawn in part is, pixel for pixel, the frame drawn whole. Whether there was one to compare."""
    shown, canvas = app.window.surface, app.canvas
    if app.window.minimised or not canvas.commands or not app.presenter.settled:
        return False
    in_part = shown.copy()
    shown.fill("magenta")
    canvas.repainter.forget()
    canvas.repainter.paint(canvas.commands, shown)
    differing = pygame.mask.from_threshold(in_part, (0, 0, 0), (1, 1, 1, 255), shown)
    differing.invert()
    assert not differing.count(), f"A partial redraw differs at {differing.get_bounding_rects()[:3]}"
    return True


def _check_table(table):
    director = table.director
    assert_cards_agree(table)
    going_on = table.animator.busy or director.events or director.commands or director.holding or table.due
    going_on = going_on or (isinstance(table.mode, PuzzleMode) and table.mode.moving)
    assert going_on or not table.mode.picking or director.to_move is not None, "The table waits for nothing"


def find_the_way_out(player):
    """From any scene, a few keys lead back to the title."""
    player.drawing, player.device = False, "mouse"
    player.hover((0, 0))  # only someone who uses a finger is asked to turn the screen
    for kind in (pygame.WINDOWRESTORED, pygame.WINDOWFOCUSLOST):
        player.post(kind)
    path = []
    for attempt in range(60):
        if not player.app.stack.scenes or isinstance(player.scene, Title):
            return
        scene = player.scene
        path.append(type(scene).__name__)
        if isinstance(scene, Pause):
            scene.focus.current = next(each for each in reversed(scene.focus.controls) if each.label != "Quit")
            player.key("return")
        else:
            player.key("escape")
            if player.app.stack.scenes and player.scene is scene and attempt % 3 == 2:
                player.key("return")
        player.wait(0.3)
    raise AssertionError(f"No way back to the title: {path}")
