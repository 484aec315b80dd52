"""Choosing one job's key or button: by pressing it, or by picking it from a picture of them all."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.bindings import BUTTONS, FUNCTION_KEYS, KEYS, RIGHT_STICK, Changes, Scheme
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Question
from game.scenes.common.screen import Prompt, Sheet
from game.scenes.controls.caps import CASE, cap_of, paint_pad
from game.scenes.controls.jobs import name_of
from game.text import BLANK, Message, Text, in_context
from game.ui.actions import DIRECTIONS, Action, Captured, Device, Input, Press
from game.ui.theme import BRASS, LIGHT_BRASS, MUTED, RIVAL
from game.ui.widgets import Button, Column, Label, Painted, Paragraph, Rounded, Row, Stack, Widget

_CANCEL = Message("Cancel")
_KEY_ROWS = ("qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./")  # their places, by a US keyboard's names for them
_KEY, _BUTTON = 70, 126  # widths


class Rebinding(Sheet):
    """The device being bound is listened to, and any other works the sheet as usual. So does a pad's left stick."""

    guarded = True
    width = 1060

    def __init__(self, app: GameApp, scheme: Scheme, job: str) -> None:
        super().__init__(app)
        self.heading, self.scheme, self.job, self.refusal = name_of(job), scheme, job, BLANK
        self._refused_at: object = None  # what had the focus then
        self._steered = False  # by the stick, so that Pick chooses what it points at

    def enter(self) -> None:
        self.app.inputs.capturing = self.scheme

    def leave(self) -> None:
        self.app.inputs.capturing = None

    resume, pause = enter, leave

    def prompts(self) -> Sequence[Prompt]:
        if not self._listening:
            return super().prompts()
        steer = [(Message("Stick"), in_context("the focus", "Move"))] * (self.scheme is BUTTONS)
        return *steer, *[(Action.PICK, Message("Choose"))] * self._steered, (Action.BACK, _CANCEL)

    def handle(self, given: Input) -> None:
        if not isinstance(given, Captured):
            if isinstance(given, Press) and given.action in DIRECTIONS:
                self._steered = self._listening
            super().handle(given)
            return
        job = self.scheme.jobs(self._changes).get(given.name)
        if job and ((job == "back" != self.job) or (job == "pick" and self._steered)):
            super().handle(Press(Action.of(job)))
        else:
            self._choose(given.name)

    def content(self) -> Widget:
        keys, inputs, default = self.scheme is KEYS, self.app.inputs, self.scheme.defaults[self.job]
        ask = Message("Press its new key, or pick one.") if keys else Message("Press its new button, or pick one.")
        if keys and self._listening:
            ask = Message("Press its new key.")
        refusal = self.refusal if self.focus.identity == self._refused_at else BLANK
        words = Paragraph(refusal or self.focus.description, 21, RIVAL if refusal else MUTED, align="centre", height=58)
        usual = Message("Default: {key}", key=inputs.legend(self.scheme, default)) if default else Message("No button")
        buttons = Button(usual, partial(self._bind, default), grow=1), self.back_button(_CANCEL, grow=1)
        picture = self._keyboard() if keys else self._pad()
        top = Label(ask, 24, LIGHT_BRASS, height=44)
        return Column([top, picture, words, Row(buttons, gap=16, width=620, height=58)], gap=12)

    @property
    def _changes(self) -> Changes:
        return self.app.inputs.changes[self.scheme]

    @property
    def _listening(self) -> bool:
        """Whether the device in hand is the one being bound."""
        return self.app.inputs.device is (Device.KEYBOARD if self.scheme is KEYS else Device.PAD)

    def _keyboard(self) -> Widget:
        at = self.app.inputs.keyboard.at
        rows = (self._caps(map(at, row), _KEY) for row in _KEY_ROWS)
        keys = [self._caps(FUNCTION_KEYS, _KEY, 44), *rows, self._caps(["space"], 6 * _KEY)]
        return Rounded(keys, gap=8, pad=(0, 16), radius=18, fill=CASE, line=BRASS)

    def _pad(self) -> Widget:
        """Roughly as they lie on one."""

        def cross(top: str, left: str, right: str, bottom: str) -> Widget:
            return Column((self._caps(row, _BUTTON) for row in ([top], [left, right], [bottom])), gap=8)

        up, down, left, right = RIGHT_STICK
        face = "xyab" if self.app.inputs.make.confirms_on_the_right else "yxba"
        shoulders = Row((self._caps(pair, _BUTTON, 44) for pair in (("lt", "lb"), ("rb", "rt"))), justify="spread")
        small = Column((self._caps(pair, _BUTTON) for pair in (("back", "start"), ("l3", "r3"))), gap=8, pad=(0, 32))
        lower = Row([small, cross(up, left, right, down), cross(*face)], justify="spread", pad=(22, 0))
        buttons = Column([Stack([shoulders], pad=(36, 0)), lower], gap=42, pad=(18, 4))
        return Stack([Painted(paint_pad), buttons], width=960, height=356)

    def _caps(self, names: Iterable[str], width: float, height: float = 56) -> Widget:
        return Row((self._cap(name, width) for name in names if name), gap=8, justify="centre", height=height)

    def _cap(self, name: str, width: float) -> Widget:
        rival = self.scheme.rival(self._changes, self.job, name)
        lit = name == self.app.inputs.bound(self.scheme)[self.job]
        cap = cap_of(self.app.inputs, self.scheme, name, partial(self._choose, name), key=name, width=width)
        cap.lit, cap.first, cap.taken = lit, lit, bool(rival)
        if rival:
            cap.description = self._clash(name, rival)
        elif lit:
            cap.description = Message("It has {key} now.", key=cap.label)
        else:
            cap.description = Message("{key} is free.", key=cap.label)
        return cap

    def _choose(self, name: str) -> None:
        if not self.scheme.knows(name):
            self._refuse(Message("That key cannot be used. Try another."))
        elif not self.scheme.allows(self.job, name):
            self._refuse(
                Message("“{job}” must stay on one of the four face buttons, which every pad has.", job=self.heading)
            )
        else:
            self._bind(name)

    def _bind(self, name: str) -> None:
        scheme, changes = self.scheme, self._changes
        if not (rival := name and scheme.rival(changes, self.job, name)):
            self._keep(scheme.changed(changes, {self.job: name}))
            return
        self._refuse(self._clash(name, rival))
        # Every button of a pad has a job, so there must be a way to trade.
        if (swapped := scheme.swapped(changes, self.job, name)) is not None:
            words = Message(
                "{key} is already used for “{rival}”. You can swap them, so that “{rival}” has {other}.",
                key=self.app.inputs.legend(scheme, name),
                rival=name_of(rival),
                other=self.app.inputs.legend(scheme, swapped.get(rival, scheme.defaults[rival])),
            )
            answers = (Message("Try another"), None), (Message("Swap them"), partial(self._keep, swapped))
            self.open(Question(self.app, Message("Already in use"), words, answers))

    def _clash(self, name: str, rival: str) -> Text:
        key = self.app.inputs.legend(self.scheme, name)
        return Message("{key} is already used for “{rival}”.", key=key, rival=name_of(rival))

    def _refuse(self, reason: Text) -> None:
        self.refusal, self._refused_at = reason, self.focus.identity
        self.app.audio.play("refusal")

    def _keep(self, changes: Changes) -> None:
        self.app.change_settings(**{self.scheme.setting: changes})
        self.app.audio.play("pick")
        self.close()
