"""A round gone over at its own table, with every hand open."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from pygame import FRect

from game.engine import Move, check
from game.play import words
from game.play.record import Record
from game.play.review import Analysis, Replay
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter, decor_for, sitters_of
from game.scenes.common.old_screen import Prompt, Screen
from game.scenes.common.old_tools import Tool
from game.scenes.review.deck import DeckPage
from game.scenes.review.retry import Retry
from game.scenes.review.timeline import Timeline
from game.scenes.review.verdict import SUMMARY, draw_summary, draw_verdict, verdict
from game.scenes.table.animator import EventAnimator
from game.scenes.table.card_layer import CardLayer, Highlights
from game.scenes.table.layout import TableLayout
from game.scenes.table.tabletop import Tabletop
from game.ui.actions import (
    HAND_KEYS,
    Action,
    AnyKey,
    FocusLost,
    Input,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Wheel,
)
from game.ui.canvas import Canvas
from game.ui.cards import card_image
from game.ui.motion import FOREVER
from game.ui.old_widgets import Button, Chooser, Widget
from game.ui.sprite import CardSprite, Pose, RenderBudget
from game.ui.theme import GOLD, SIDES

_TIMELINE = FRect(216, 788, 1072, 70)
_MASTERS, _PLAYED = "Master’s move", "Move played"


class _Places(TableLayout):
    def hand(self, place: int, number: int, crowded: bool) -> Pose:
        """Smaller and to the left, to make room for the verdict and the timeline."""
        return Pose(460 + (place - (number - 1) / 2) * 118, 728 if crowded else 717, 82 if crowded else 94)


class Review(Screen):
    """It opens on round `number`, which must be over, and on the moves of `seat` or else of the first person."""

    prompts_x, prompts_y = _TIMELINE.centerx, 881.0

    def __init__(
        self,
        app: GameApp,
        record: Record,
        number: int = 1,
        decor: Decor | None = None,
        sitters: Sequence[Sitter] | None = None,
        seat: int | None = None,
    ) -> None:
        super().__init__(app)
        self._record, self._decor = record, decor or decor_for(app, record.setup)
        self._sitters = sitters or sitters_of(record.setup, app)
        self._seats = range(len(record.setup.seats))
        self._analyses: dict[tuple[int, int], Analysis] = {}  # by round and seat
        self._scrubbing = False
        self.music = self._decor.music
        self.masters = False  # whether Master's move is on show, in place of the one played
        self._compare = Button(FRect(1304, 590, 272, 48), _MASTERS, self._toggle, shortcut=Action.HINT, size=21)
        self._retry = Button(
            FRect(1304, 646, 272, 48), "Try again from here", self._try_again, shortcut=Action.RESTART, size=21
        )
        self._study(number, (record.setup.people or (0,))[0] if seat is None else seat)

    @property
    def replay(self) -> Replay:
        return self.analysis.replay

    @property
    def step(self) -> int:
        return self.timeline.step

    @property
    def said(self) -> tuple[str, str, str]:
        return verdict(self.analysis, self.step, self.tabletop.names, self.tabletop.side_names)

    @property
    def moving(self) -> bool:
        return self._animator.busy or self.tabletop.moving or not self.analysis.done

    def prompts(self) -> Sequence[Prompt]:
        if self.focus.current is not self.timeline:
            return super().prompts()
        return ("Left / Right", "Step"), (Action.UP, "Buttons"), (Action.BACK, "Back")

    def go(self, step: int, masters: bool = False) -> None:
        """One step on is acted out; any other is a jump."""
        if step != self.step:
            self._animator.hurry()
            if step == self.step + 1:
                self.tabletop.card_layer.marks, self.tabletop.sum = Highlights(), None
                for event in self.replay.events(self.step):
                    self._animator.add(event)
            else:
                self.tabletop.reset(ShownRound.of(self.replay.matches[step], self._seats))
        self.timeline.step, self.masters = step, masters

    def handle(self, given: Input) -> None:
        if isinstance(given, PointerDown | Press | AnyKey):
            self._animator.hurry()
        if isinstance(given, PointerDown | PointerUp | FocusLost):
            self._scrubbing = isinstance(given, PointerDown) and self.timeline.on_track(given.at)
        match given:
            case Wheel(steps):
                self.timeline.nudge(steps)
            case PointerMove(at) if self._scrubbing:
                self.go(self.timeline.step_at(at[0]))
            case _:
                super().handle(given)

    def update(self, seconds: float) -> None:
        was_done = self.analysis.done
        self.analysis.update(self.step)
        if self.analysis.done and not was_done:
            self._lay_out()
        self._animator.update(seconds)
        if not self._animator.busy:
            self._single_out()
        self.tabletop.update(seconds)
        self._compare.label, self._compare.enabled = _PLAYED if self.masters else _MASTERS, bool(self._better())
        self._retry.enabled = self.replay.matches[self.step].in_round

    def paint(self, canvas: Canvas) -> None:
        card_layer = self.tabletop.card_layer
        self.tabletop.draw(canvas)
        if card_layer.marks.card and (seat := self.replay.turns[self.step].seat) != card_layer.near:
            # The table lights only the near hand's cards.
            for sprite in card_layer.hands[seat]:
                lit = sprite.face is not None and sprite.face.card == card_layer.marks.card
                sprite.draw(
                    canvas, card_layer.back, RenderBudget(), card_layer.marks.colour if lit else None, dim=not lit
                )
        draw_verdict(canvas, self.analysis, self.step, self.said, card_layer.grid.crowded)
        draw_summary(canvas, self.analysis)
        self.tabletop.draw_over(canvas)
        if (coming := next(self._ahead, None)) and coming.face:
            canvas.preload(card_image(canvas, coming.face, coming.goal.width, coming.goal.angle))

    def pause(self) -> None:
        self._scrubbing = False

    def leave(self) -> None:
        self.analysis.stop()

    def _study(self, number: int, seat: int) -> None:
        for other in self._analyses.values():
            other.stop()
        if (number, seat) not in self._analyses:
            self._analyses[number, seat] = Analysis(Replay(self._record, number), seat, self.app.thinker)
        self.analysis = self._analyses[number, seat]
        picture = ShownRound.of(self.replay.matches[0], self._seats)
        self.tabletop = Tabletop(self.app, picture, self._sitters, self._decor, seat, self._seats)
        self.tabletop.places = _Places(picture.rules, seat)
        self.tabletop.reset(picture)
        self._animator = EventAnimator(self.tabletop, self._seats, lambda event: None)
        self.timeline = Timeline(_TIMELINE, "Timeline", self.analysis, self.go)
        self.masters = False
        self._lay_out()
        self._single_out()
        self.tabletop.card_layer.update(FOREVER)
        self._ahead = self._cards_to_come()

    def _cards_to_come(self) -> Iterator[CardSprite]:
        """A jump shows a dozen new cards at once, too many to draw in a frame, so they are drawn ahead of time."""
        now, met = self.tabletop.card_layer, set()
        for match in self.replay.matches:
            then = CardLayer(ShownRound.of(match, self._seats), now.places, now.back, now.near, now.open_seats)
            for sprite in chain(then.table.values(), *then.hands):
                if (options := (sprite.face, sprite.goal.width, sprite.goal.angle)) not in met:
                    met.add(options)
                    yield sprite

    def _lay_out(self) -> None:
        analysis, number, seat = self.analysis, self.replay.number, self.analysis.seat
        rounds = [(each, f"Round {each} of {len(self.replay.rounds)}") for each in self.replay.rounds]
        whose = [(each, f"{self._sitters[each].name}’s moves") for each in self._record.setup.people]
        choices = (rounds, number, partial(self._study, seat=seat)), (whose, seat, partial(self._study, number))
        widgets: list[Widget] = [
            Chooser(FRect(24, 94 + 52 * place, 268, 44), "", *choice)
            for place, choice in enumerate(each for each in choices if len(each[0]) > 1)
        ]
        widgets += (
            Tool(FRect(1304, 22, 132, 50), "The deck", self._open_deck, shortcut=Action.TRAIL),
            Tool(FRect(1444, 22, 132, 50), "Back", self.back, shortcut=Action.BACK),
            self._compare,
            self._retry,
        )
        for place, step in enumerate(analysis.costliest() if analysis.done else ()):
            appraisal = analysis.appraisals[step]
            label = f"Move {step + 1}:  {'the match' if appraisal.decisive else f'−{appraisal.cost:.1f}'}"
            rect = FRect(SUMMARY.x + 12, SUMMARY.y + 36 + 40 * place, SUMMARY.width - 24, 35)
            widgets.append(Button(rect, label, partial(self.go, step, True), shortcut=HAND_KEYS[place], size=19))
        self.focus.set([*widgets, self.timeline], self.timeline)

    def _better(self) -> Move | None:
        appraisal = self.analysis.appraisals.get(self.step)
        return appraisal.best if appraisal and appraisal.best != self.replay.turns[self.step].move else None

    def _single_out(self) -> None:
        """Mark the cards of the move that comes next."""
        table, now = self.tabletop, self.replay.matches[self.step].round
        table.recap, table.room.turn = "", None
        if self.step == self.timeline.last:
            return
        better = self._better() if self.masters else None
        move = better or self.replay.turns[self.step].move
        outcome = check(now.position, move)
        colour = GOLD if better else SIDES[now.rules.side_of(now.turn)]
        table.room.turn, table.card_layer.marks = now.turn, Highlights(move.card, outcome.things, colour=colour)
        adds = len(outcome.things) > 1 or outcome.build
        does = words.sums(outcome) if adds else words.named(move.targets or [move.card])
        verb = f"Master {move.kind}s" if better else move.kind.capitalize()
        # A crowded table reaches down to the verdict, and leaves no room for the sum.
        table.sum = None if table.card_layer.grid.crowded else (f"{verb}:  {does}", outcome)

    def _toggle(self) -> None:
        self.masters = not self.masters

    def _open_deck(self) -> None:
        self.open(DeckPage(self.app, self.replay, self.tabletop.names))

    def _try_again(self) -> None:
        self.analysis.stop()  # the opponents need the thinker
        self.open(Retry(self.app, self.replay, self.step, self._decor, self._sitters))
