"""Sends seeded random input to the real game, and checks it after every event."""

import random
from functools import partial

import pygame

from game.ai import choose
from game.engine import legal_moves
from game.host.jobs import BackgroundJob, InlineThinker
from game.scenes.table.scene import TableScene
from game.scenes.title.menu import Title
from game.ui.gestures import FINGER_EVENTS
from tests.player import FRAME, PAD, PHONE, TABLET, finger_events, force_size
from tests.soak.checks import check, check_picture

_KEYS = [
    *["return", "space", "left", "right", "up", "down"] * 8,
    *["1", "2", "3", "4", "t", "b"] * 4,
    *["escape", "tab", "backspace", "p", "l", "z", "q", "r", "w", "a", "s", "d", "m", "h", "x", "f11"],
    *["home", "end", "page up", "page down", "delete", "[2]"],
]
_TEXTS = ["a", "Z", " ", "é", "漢", "\u202e", "\u0301", "\n", "♠", "😀", "%s{0}", "w" * 500, "ß", "İ"]
_SIZES = [(960, 540), (961, 541), (1024, 768), (1280, 540), (960, 1000), (320, 200), (1, 1)]
_TOUCH_SIZES = [PHONE, PHONE[::-1], (667, 375), TABLET]
_WINDOW = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
]


class _Late(BackgroundJob):
    def __init__(self, function, args, polls):
        super().__init__(partial(function, *args))
        self._polls = polls

    def done(self):
        self._polls -= 1
        if self._polls < 0:
            self.run_slice()
        return super().done()


class Dawdler(InlineThinker):
    """Answers some frames late, as the worker does. To save time its opponents play no higher than level 2."""

    def __init__(self, chance):
        self._chance = chance

    def think(self, function, *args):
        if function is choose:
            args = (args[0], min(args[1], 2), *args[2:])
        return _Late(function, args, self._chance.choice((0, 3, 25)))


class Monkey:
    def __init__(self, player, seed):
        self.player, self.chance = player, random.Random(seed)
        self.events, self.reached = 0, {type(player.scene)}
        self.compared = 0  # frames, with a whole redraw
        self._at = (800, 450)
        self._drawn = None
        player.app.thinker, player.hasty = Dawdler(self.chance), True
        self._acts = {
            self._key: 30,
            self._click: 22,
            self._drag: 5,
            self._touch: 14,
            self._pad: 12,
            self._legal_move: 8,
            self._half_a_gesture: 9,
            self._text: 3,
            self._wait: 7,
            self._window: 1,
            self._clock_jump: 1,
            self._speed: 0.4,
            self._resize: 0.15,
            self._turn: 0.2,
        }

    def run(self, events):
        while self.events < events:
            self.chance.choices(list(self._acts), list(self._acts.values()))[0]()

    def _post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, **details))
        self.events += 1
        if self.chance.random() < 0.8:  # otherwise it shares a frame with the next
            self._frame()

    def _frame(self, seconds=FRAME):
        player = self.player
        drawing = player.scene is not self._drawn or self.chance.random() < 0.1
        hurried = drawing and self.chance.random() < 0.3  # with time for one step of one picture
        player.drawing = drawing and not hurried
        self._drawn = player.scene
        player.step(1, seconds)
        if not player.app.stack.scenes:  # it chose Quit
            player.app.stack.push(Title(player.app))
        self.reached.add(type(player.scene))
        check(player.app)
        if hurried and not player.app.window.minimised:
            player.app.draw(1e-9)
        if drawing:
            self.compared += check_picture(player.app)

    def _somewhere(self):
        scene = self.player.scene
        rects = (
            [widget.rect for widget in scene.focus.controls if widget.label != "Quit"]
            if hasattr(scene, "focus")
            else []
        )
        rect = self.chance.choice(rects) if rects and self.chance.random() < 0.75 else pygame.FRect(-40, -40, 1680, 980)
        return self.chance.uniform(rect.left, rect.right), self.chance.uniform(rect.top, rect.bottom)

    def _move_mouse(self, at=None):
        self._at = at or self._somewhere()
        self._post(pygame.MOUSEMOTION, pos=self.player.app.canvas.to_pixel(self._at), rel=(1, 1), buttons=(0, 0, 0))

    def _button(self, down, button=pygame.BUTTON_LEFT):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self._post(kind, pos=self.player.app.canvas.to_pixel(self._at), button=button)

    def _click(self, at=None):
        self._move_mouse(at)
        button = pygame.BUTTON_LEFT if at or self.chance.random() < 0.9 else pygame.BUTTON_RIGHT
        for down in (True, False) * (1 if at else self.chance.choice((1, 1, 1, 2))):
            self._button(down, button)

    def _drag(self):
        self._move_mouse()
        self._button(True)
        for _ in range(self.chance.randint(1, 3)):
            self._move_mouse()
            self._wait()
        self._button(False)

    def _finger(self, kind, at, number=0):
        *mouse, own = finger_events(self.player.app, kind, at, number)
        for event in mouse:
            pygame.event.post(event)
        self._post(kind, **own.dict)

    def _touch(self):
        """A tap or two, a long press or a slide."""
        at, how = self._somewhere(), self.chance.choice(("tap", "tap", "twice", "twice", "long", "slide"))
        for _ in range(2 if how == "twice" else 1):
            self._finger(pygame.FINGERDOWN, at)
            for _ in range(7 * (how == "long")):
                self._frame(0.08)
            for _ in range(3 * (how == "slide")):
                self._finger(pygame.FINGERMOTION, at := self._somewhere())
            self._finger(pygame.FINGERUP, at)

    def _key(self):
        key = pygame.key.key_code(self.chance.choice(_KEYS))
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._post(kind, key=key, mod=0)

    def _pad(self):
        button, pad = self.chance.choice([*PAD.values(), PAD["a"], PAD["a"], *range(21)]), self.chance.randrange(3)
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._post(kind, instance_id=pad, button=button)

    def _half_a_gesture(self):
        chance, pad = self.chance, self.chance.randrange(3)
        chance.choice(
            [
                self._move_mouse,
                lambda: self._button(chance.random() < 0.5, chance.randint(1, 5)),
                lambda: self._post(
                    pygame.KEYDOWN,
                    key=pygame.key.key_code(chance.choice(_KEYS)),
                    mod=chance.choice((0, pygame.KMOD_CTRL)),
                ),
                lambda: self._finger(chance.choice(FINGER_EVENTS), self._somewhere(), pad),
                lambda: self._post(pygame.MOUSEWHEEL, x=0, y=chance.choice((-40, -1, 1))),
                lambda: self._post(
                    pygame.CONTROLLERAXISMOTION,
                    instance_id=pad,
                    axis=chance.randrange(6),
                    value=chance.choice((-32768, 0, 0, 32767)),
                ),
                lambda: self._post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad),
                lambda: self._post(pygame.CONTROLLERDEVICEADDED, device_index=pad),
            ]
        )()

    def _legal_move(self):
        """Chance alone would seldom finish a round."""
        table = self.player.scene
        if not isinstance(table, TableScene) or table.picker.waiting or table.ready is None:
            return
        moves = legal_moves(table.director.match.round.position)
        move = self.chance.choice([move for move, _ in zip(moves, range(30), strict=False)])
        table.picker.clear()
        self.player.pause()
        for key in (*table.picker.selection.of_move(move).things, move.card, move):
            if self.player.scene is table and (control := table.focus.find(key)):
                self._click(control.rect.center)

    def _text(self):
        self._post(pygame.TEXTINPUT, text=self.chance.choice(_TEXTS))

    def _wait(self):
        for _ in range(self.chance.randint(1, 6)):
            self._frame(0.08)

    def _window(self):
        self._post(self.chance.choice(_WINDOW))

    def _clock_jump(self):
        self.events += 1
        self._frame(self.chance.choice((0, -5, 3, 86400)))

    def _speed(self):
        self.player.app.change_settings(speed=self.chance.choice(("slow", "normal", "very fast", "instant")))

    def _resize(self):
        self.events += 1
        self.player.app.window.resize(self.chance.choice(_SIZES))

    def _turn(self):
        self.events += 1
        force_size(self.player.app.window, self.chance.choice(_TOUCH_SIZES))
