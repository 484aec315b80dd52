"""Every job, with its key and its pad button."""

from collections.abc import Mapping
from functools import partial

from game.bindings import BUTTONS, KEYS, Scheme
from game.scenes.common.dialogues import Question
from game.scenes.common.screen import Page
from game.scenes.controls.caps import cap_of
from game.scenes.controls.jobs import GETTING_ABOUT, SHORTCUTS, name_of
from game.scenes.controls.rebinding import Rebinding
from game.text import Message, Text, in_context
from game.ui.theme import CREAM, GOLD, LIGHT_BRASS, MUTED
from game.ui.widgets import Button, Column, Label, Panel, Paragraph, Row, Widget

_CAP_WIDTH, _GAP = 160, 16


class ControlsPage(Page):
    heading = Message("Controls")

    def state(self) -> object:
        return self.focus.identity

    def content(self) -> Widget:
        groups = self._group(Message("Getting about"), GETTING_ABOUT), self._group(Message("Shortcuts"), SHORTCUTS)
        words = self.focus.description or Message("Choose a key or button to change it.")
        about = Panel([Paragraph(words, 21, LIGHT_BRASS, align="centre", grow=1)], finish="dimmed", pad=(20, 4), grow=1)
        resets = (
            self._reset_button(KEYS, Message("Reset keys"), Message("Put every key back as it came?")),
            self._reset_button(BUTTONS, Message("Reset pad"), Message("Put every pad button back as it came?")),
        )
        return Column([Row(groups, gap=20, grow=1), Row([about, *resets], gap=_GAP, height=70)], gap=14, pad=(40, 4))

    def _group(self, title: Text, jobs: Mapping[str, tuple[Text, Text]]) -> Widget:
        devices = (
            Label.capitals(each, 14, MUTED, width=_CAP_WIDTH)
            for each in (Message("Keyboard"), in_context("a game controller", "Pad"))
        )
        rows = (self._row(job, description) for job, (_, description) in jobs.items())
        items = [Row(devices, gap=_GAP, justify="end", height=24), *rows]
        return Panel(items, heading=title, justify="spread", pad=(42, 14, 36, 26), cut=16, grow=1)

    def _row(self, job: str, description: Text) -> Widget:
        lit = self.focus.identity in ((KEYS, job), (BUTTONS, job))
        name = Label(name_of(job), 22, GOLD if lit else CREAM, align="left", grow=1)
        return Row([name, *(self._cap(scheme, job, description) for scheme in (KEYS, BUTTONS))], gap=_GAP, height=50)

    def _cap(self, scheme: Scheme, job: str, description: Text) -> Widget:
        inputs = self.app.inputs
        name = inputs.bound(scheme)[job]
        return cap_of(
            inputs,
            scheme,
            name,
            lambda: self.open(Rebinding(self.app, scheme, job)),
            taken=not name,
            marked=name != scheme.defaults[job],
            description=description,
            key=(scheme, job),
            width=_CAP_WIDTH,
        )

    def _reset_button(self, scheme: Scheme, label: Text, question: Text) -> Widget:
        reset = partial(self.app.change_settings, **{scheme.setting: {}})
        answers = (Message("Keep mine"), None), (Message("Reset"), reset)
        changed = bool(self.app.inputs.changes[scheme])
        return Button(
            label,
            lambda: self.open(Question(self.app, label, question, answers)),
            enabled=changed,
            description=Message("A diamond marks each that you have changed.")
            if changed
            else Message("These are all as they came."),
            font_size=22,
            width=194,
        )
