"""The one table. A `Mode` says what is played at it, and `Overlay`s add to it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import final

from game.ai import Hint
from game.engine import Move
from game.engine.definition import Game
from game.engine.events import Event, RoundScored
from game.play.director import Conceded, Director, Play, Refused, Rewound
from game.play.record import Record
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter
from game.scenes.common.screen import Prompt, Screen
from game.scenes.table import aids
from game.scenes.table.animator import EventAnimator
from game.scenes.table.layout import TableLayout
from game.scenes.table.picker import MovePicker
from game.scenes.table.scoring import Scoring
from game.scenes.table.tabletop import Tabletop, stage_plate
from game.text import BLANK, Message, Text
from game.ui.actions import Action, AnyKey, FocusLost, Input, LongPress, PointerDown, PointerMove, PointerUp, Press
from game.ui.canvas import Canvas
from game.ui.widgets import Anchor, Column, Row, Stack, Widget

THINKING = Message("Thinking…")
ONE_MOMENT = Message("One moment")


class Overlay:
    """Anything that is composed with the table. It overrides the calls that it needs."""

    table: "TableScene"  # from `enter` on

    @property
    def moving(self) -> bool:
        return False

    @property
    def fills_corner(self) -> bool:
        """Whether its widgets need the place of the viewer's face."""
        return False

    def enter(self) -> None:
        """The table is set, and on the stack."""

    def shown(self, event: Event) -> None:
        """An event has been acted out."""

    def update(self, seconds: float) -> None:
        pass

    def handle(self, given: Input) -> bool:
        """Whether it keeps this input from the table."""
        return False

    def widgets(self) -> Iterable[Widget]:
        """They lie over the cards, and under speech and banners."""
        return ()

    def state(self) -> object:
        """As a screen's: whatever its widgets read that can change without a press."""
        return None

    def conceal(self) -> None:
        """A move is made or the menu opens: whoever looks next may be someone else."""

    def pause(self) -> None:
        pass

    def leave(self) -> None:
        pass


class Mode(Overlay):
    """What is being played or shown: a match, a lesson, a puzzle, a review."""

    def __init__(
        self, app: GameApp, director: Director, decor: Decor, sitters: Sequence[Sitter], viewer: int | None
    ) -> None:
        """`viewer` sits on the near side. With None, everybody sits across the table."""
        self.app, self.director, self.decor, self.sitters = app, director, decor, sitters
        self.layout = TableLayout(director.match.rules, viewer)
        self.heading: Text = Message("Match to {target}", target=director.match.rules.target)  # of the scores
        self.open_seats: Collection[int] = ()  # whose cards are face up across the table
        self.unannounced: Collection[int] = director.people  # whose moves are not held up before they are made
        self.picking = bool(director.people)  # whether moves can be made; otherwise the focus works as a menu's
        self.overlays: Sequence[Overlay] = ()
        self.prompts_at = Screen.prompts_at
        self.scoring = Scoring()

    @property
    def choosing(self) -> bool:
        """Whether a person is free to make a move now."""
        return not self.waiting()

    def opening(self) -> ShownRound:
        """What the table shows before the director's first event."""
        return ShownRound.of(self.director.match, self.director.watched)

    def shown_record(self) -> Record | None:
        """For a crash report."""
        return None

    def direct(self) -> None:
        """Let the match go on."""
        self.director.update()

    def plate(self) -> Widget:
        """In the top left corner."""
        return stage_plate(self.decor.title, self.table.tabletop.shown_round)

    def corner(self) -> Iterable[Widget]:
        """Under the plate."""
        return ()

    def tools(self) -> Iterable[Widget]:
        """In the top right corner."""
        return ()

    def prompts(self, usual: Sequence[Prompt]) -> Sequence[Prompt]:
        """While the focus works as a menu's."""
        return usual

    def waiting(self) -> Text:
        """Why no move can be made now; blank when one can."""
        return ONE_MOMENT if self.table.ready is None else BLANK

    def consider(self, move: Move) -> None:
        """A person has picked this move."""
        self.table.play(move)

    def round_over(self) -> None:
        """Its last event has been acted out."""

    def match_over(self) -> None:
        pass

    def back(self) -> None:
        self.table.close()


@final
class TableScene(Screen):
    """The director's events go to the animator, and the picker's moves go to the mode."""

    guarded = True

    def __init__(self, mode: Mode) -> None:
        super().__init__(mode.app, menu=not mode.picking)
        self.mode, self.director = mode, mode.director
        self.overlays = (mode, *mode.overlays)
        self.numbered = mode.picking
        self.music, self.prompts_at = mode.decor.music, mode.prompts_at
        self.due: Callable[[], None] | None = None  # opens the next screen, at the end of the frame
        self.set_table()

    @property
    def game(self) -> Game:
        return self.director.match.rules.game

    @property
    def moving(self) -> bool:
        return self.animator.busy or self.tabletop.moving or any(overlay.moving for overlay in self.overlays)

    @property
    def ready(self) -> int | None:
        """The person who may move now, with nothing left to show."""
        director = self.director
        return (
            None if self.animator.busy or director.events or director.commands or director.holding else director.awaited
        )

    def set_table(self) -> None:
        """Afresh, as the mode now describes it."""
        mode = self.mode
        self.tabletop = Tabletop(
            self.app, mode.opening(), mode.sitters, mode.decor, mode.layout, mode.open_seats, mode.scoring
        )
        self.animator = EventAnimator(self.tabletop, mode.unannounced, self._shown)
        self.picker = MovePicker(self.tabletop, self.focus, mode.consider)

    def play(self, move: Move, grace: bool = True) -> None:
        self.tabletop.note = BLANK
        self.picker.clear()
        self.conceal()
        self.director.commands.append(Play(move, grace))

    def conceal(self) -> None:
        for overlay in self.overlays:
            overlay.conceal()

    def listen(self) -> None:
        """Pass on whatever the director has to tell."""
        director, tabletop = self.director, self.tabletop
        if self.picker.stirred:  # a late hint must not swap the cards under the player's hand
            director.forget_hint()
            tabletop.note = BLANK if tabletop.note is THINKING else tabletop.note
        self.picker.stirred = False
        self.mode.direct()
        while director.events:
            match news := director.events.popleft():
                case Refused(reason):
                    tabletop.note = reason
                    self.app.audio.play("refusal")
                case Hint():
                    self.picker.offer(news.move)
                    tabletop.note = news.reason
                case Rewound():
                    tabletop.reset(ShownRound.of(director.match, director.watched))
                    self.animator = EventAnimator(tabletop, self.mode.unannounced, self._shown)
                    if self.mode.picking:  # otherwise it would let go of the review's timeline
                        self.picker.clear()
                case Conceded():
                    self.animator.hurry()
                    tabletop.score.abandon()
                    self.due = self.mode.match_over
                case _:
                    self.animator.add(news)

    def enter(self) -> None:
        for overlay in self.overlays:
            overlay.table = self
        for overlay in self.overlays:
            overlay.enter()

    def pause(self) -> None:
        self.focus.release()
        self.tabletop.room.speech = None
        for overlay in self.overlays:
            overlay.pause()

    def shown_record(self) -> Record | None:
        return self.mode.shown_record()

    def leave(self) -> None:
        self.director.stop_thinking()
        for overlay in self.overlays:
            overlay.leave()

    def back(self) -> None:
        self.mode.back()

    def handle(self, given: Input) -> None:
        if isinstance(given, PointerDown | PointerMove | PointerUp | LongPress | FocusLost):
            self.focus.handle(given)  # before hurrying moves what was in sight
        if isinstance(given, PointerDown | Press | AnyKey):
            self.picker.begin_press()
            self.listen()
            self.animator.hurry()
            self.picker.follow_table()
            self.lay_out(self.app.canvas)
        if any(overlay.handle(given) for overlay in reversed(self.overlays)) or not isinstance(given, Press):
            return
        if not self.mode.picking:
            super().handle(given)
        elif not self.picker.press(given.action) and given.action is Action.BACK:
            self.back()

    def update(self, seconds: float) -> None:
        self.listen()
        self.animator.update(seconds)
        if not self.animator.busy:
            self.tabletop.room.turn = self.director.to_move
        for overlay in self.overlays:
            overlay.update(seconds)
        self.focus.menu = not self.mode.picking
        if self.mode.picking:
            self.picker.update(self.mode.waiting(), highlight=not self.animator.presenting)
        self.tabletop.update(seconds)
        if due := self.due:
            self.due = None
            due()

    def lay_out(self, canvas: Canvas) -> None:
        self.tabletop.layout.fit = canvas.inputs.fit
        super().lay_out(canvas)

    def prompts(self) -> Sequence[Prompt]:
        return () if self.mode.picking else self.mode.prompts(super().prompts())

    def state(self) -> object:
        picker = self.mode.picking and self.picker.state()
        return self.tabletop.state(), picker, [overlay.state() for overlay in self.overlays]

    def build(self) -> Widget:
        mode, tabletop, near = self.mode, self.tabletop, self.tabletop.cards.near
        tracked = mode.picking and self.app.settings.tracker and near is not None
        fit, panel = tabletop.layout.fit, tabletop.layout.panel
        tools = Row(mode.tools(), gap=8, min_width=panel.width)
        return Stack(
            [
                *tabletop.under(mode.heading, not any(overlay.fills_corner for overlay in self.overlays)),
                aids.tracker(tabletop.shown_round, near or 0, fit) if tracked else None,
                *(self.picker.widgets() if mode.picking else ()),
                Anchor(
                    "topleft", (24, 22), Column([mode.plate(), *mode.corner()], gap=10, align="start"), outward=True
                ),
                Anchor("bottomright", (panel.right, panel.top - 12 + 4 * fit.phone), tools),
                *(widget for overlay in reversed(self.overlays) for widget in overlay.widgets()),
                *tabletop.over(),
            ]
        )

    def _shown(self, event: Event) -> None:
        if isinstance(event, RoundScored):
            self.due = self.due or self.mode.round_over
        for overlay in self.overlays:
            overlay.shown(event)
