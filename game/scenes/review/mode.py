"""A round gone over at its own table, with every hand open."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from pygame import FRect

from game.engine import Move, check
from game.play import words
from game.play.director import Director
from game.play.record import Record
from game.play.review import Analysis, Replay
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_for, sitters_of
from game.scenes.common.screen import BACK, Prompt
from game.scenes.review.deck import DeckPage
from game.scenes.review.retry import RetryMode
from game.scenes.review.timeline import Timeline
from game.scenes.review.verdict import Verdict, summary_panel, verdict, verdict_panel
from game.scenes.table.card_layer import CardLayer, Highlights
from game.scenes.table.layout import SHORT_PANEL, TableLayout, spread
from game.scenes.table.scene import Mode, TableScene
from game.text import BLANK, Message, Text, in_context
from game.ui.actions import Action, Input, PointerMove
from game.ui.canvas import Canvas
from game.ui.cards import card_image
from game.ui.motion import FOREVER
from game.ui.paging import Paging
from game.ui.sprite import CardSprite, Pose, RenderBudget
from game.ui.theme import GOLD, SIDES
from game.ui.widgets import Anchor, Area, Button, Chooser, Column, Painted, Tool, Widget

_TIMELINE = FRect(216, 788, 1072, 70)
_TURNS_A_PAGE = 4  # for each seat: in most games, a deal


class _ReviewLayout(TableLayout):
    @property
    def panel(self) -> FRect:
        return super().panel if self.fit.phone else SHORT_PANEL

    def hand(self, place: int, number: int, crowded: bool) -> Pose:
        """Smaller and to the left, to make room for the verdict and the timeline."""
        width, step = spread(number, 82 if crowded else 94, 118, 480)
        return Pose(460 + (place - (number - 1) / 2) * step, 728 if crowded else 717, width)


class ReviewMode(Mode):
    """It opens on round `number`, which must be over, and on the moves of `seat` or else of the first person."""

    def __init__(self, app: GameApp, record: Record, number: int = 1, seat: int | None = None) -> None:
        setup, seats = record.setup, tuple(range(len(record.setup.seats)))
        super().__init__(app, Director(setup.start(), (), seats), decor_for(app, setup), sitters_of(app, setup), None)
        self.open_seats = self.unannounced = seats
        self.prompts_at = _TIMELINE.centerx, 881
        self.heading = words.length(setup.rules, setup.round_limit)
        self.step = 0
        self.details = False  # whether costs are given as figures
        self.masters = False  # whether Master's move is on show, in place of the one played
        self._record = record
        self._analyses: dict[tuple[int, int], Analysis] = {}  # by round and seat
        self._study(number, (setup.people or (0,))[0] if seat is None else seat)

    def shown_record(self) -> Record:
        return self._record

    @property
    def replay(self) -> Replay:
        return self.analysis.replay

    @property
    def said(self) -> Verdict:
        return verdict(self.analysis, self.step, self.table.tabletop.seats, self.table.tabletop.sides, self.details)

    @property
    def moving(self) -> bool:
        return not self.analysis.done

    def go(self, step: int, masters: bool = False) -> None:
        """One step on is acted out; any other is a jump."""
        step, table = max(0, min(step, len(self.replay.turns))), self.table
        if step != self.step:
            table.animator.hurry()
            if step == self.step + 1:
                table.tabletop.cards.highlights, table.tabletop.sum = Highlights(), None
                self.director.publish(self.replay.matches[step], self.replay.events(self.step))
            else:
                self.director.rewind(self.replay.matches[step])
            table.listen()
        self.step, self.masters = step, masters

    def enter(self) -> None:
        self._single_out()
        self.table.tabletop.cards.update(FOREVER)
        self._ahead = self._cards_to_come()

    def leave(self) -> None:
        self.analysis.stop()

    def handle(self, given: Input) -> bool:
        a_page = _TURNS_A_PAGE * len(self.sitters)
        if isinstance(given, PointerMove) and self.table.focus.held:  # the timeline follows it
            return False
        return Paging(self.step, len(self.replay.turns), self.go, a_page).handle(given)

    def update(self, seconds: float) -> None:
        self.analysis.update(self.step)
        if not self.table.animator.busy:
            self._single_out()

    def prompts(self, usual: Sequence[Prompt]) -> Sequence[Prompt]:
        if not isinstance(self.table.focus.current, Timeline):
            return usual
        step = Message("Left / Right"), in_context("through the moves", "Step")
        return step, (Action.UP, Message("Buttons")), (Action.BACK, BACK)

    def state(self) -> object:
        return self.step, len(self.analysis.appraisals), self.table.focus.identity

    def tools(self) -> Iterable[Widget]:
        yield Tool(Message("The deck"), self._open_deck, shortcut=Action.TRAIL, min_width=132)
        yield Tool(BACK, self.back, shortcut=Action.BACK, min_width=132)

    def corner(self) -> Iterable[Widget]:
        number, seat, played = self.replay.number, self.analysis.seat, self.replay.rounds
        rounds = [(each, Message("Round {number} of {rounds}", number=each, rounds=len(played))) for each in played]
        whose = [(each, Message("{name}’s moves", name=self.sitters[each].name)) for each in self._record.setup.people]
        for label, options, value, change in (
            (Message("Round"), rounds, number, partial(self._turn_to, seat=seat)),
            (Message("Whose moves"), whose, seat, partial(self._turn_to, number)),
        ):
            if len(options) > 1:
                yield Chooser(label, options, value, change, field=None, min_width=268, max_width=330, height=44)
        details = Message("Hide details") if self.details else Message("Show details")
        yield Tool(details, self._toggle_details, key="details", shortcut=Action.LOG, min_width=176)

    @property
    def fills_corner(self) -> bool:
        return True

    def widgets(self) -> Iterable[Widget]:
        yield Painted(self._draw_far_highlight)
        roomy = self.app.options.text_scale > 1 and not self.table.tabletop.cards.grid.crowded
        yield Anchor(
            "bottomright", (1288, 780), verdict_panel(self.analysis, self.step, self.said, 152 if roomy else 128)
        )
        small = partial(Button, font_size=21, height=48)
        compare = Message("Move played") if self.masters else Message("Master’s move")
        retry = self.replay.matches[self.step].in_round
        items = (
            small(compare, self._toggle, key="compare", shortcut=Action.HINT, enabled=bool(self._better())),
            small(Message("Try again from here"), self._try_again, shortcut=Action.RESTART, enabled=retry),
            summary_panel(self.analysis, partial(self.go, masters=True), self.details),
        )
        fit, buttons = self.layout.fit, Column(items, gap=8, width=272, min_height=272)
        if not fit.phone:
            yield Anchor("topleft", (1304, 604), buttons)
        elif self.table.tabletop.folded:  # they have the panel's place
            yield Anchor("bottomright", self.layout.corner.bottomright, buttons)
        yield Area(
            _TIMELINE, Timeline(Message("Timeline"), self.analysis, self.step, self.go, first=True, drag_after=8)
        )

    def _study(self, number: int, seat: int) -> None:
        for other in self._analyses.values():
            other.stop()
        if (number, seat) not in self._analyses:
            self._analyses[number, seat] = Analysis(Replay(self._record, number), seat, self.app.thinker)
        self.analysis, self.step, self.masters = self._analyses[number, seat], 0, False
        self.director.match = self.replay.matches[0]
        self.layout = _ReviewLayout(self.layout.rules, seat)

    def _turn_to(self, number: int, seat: int) -> None:
        self._study(number, seat)
        self.table.set_table()
        self.enter()

    def _cards_to_come(self) -> Iterator[CardSprite]:
        """A jump shows a dozen new cards at once, too many to draw in a frame, so they are drawn ahead of time."""
        now, met = self.table.tabletop.cards, set()
        for match in self.replay.matches:
            then = CardLayer(ShownRound.of(match, now.open_seats), now.layout, now.back, now.near, now.open_seats)
            for sprite in chain(then.table.values(), *then.hands):
                if (look := (sprite.face, sprite.goal.width, sprite.goal.angle)) not in met:
                    met.add(look)
                    yield sprite

    def _draw_far_highlight(self, canvas: Canvas, _: FRect) -> None:
        """The table lights only the near hand's cards."""
        cards = self.table.tabletop.cards
        if (card := cards.highlights.card) and (seat := self.replay.turns[self.step].seat) != cards.near:
            for sprite in cards.hand(seat):
                lit = sprite.face is not None and sprite.face.card == card
                sprite.draw(canvas, cards.back, RenderBudget(), cards.highlights.colour if lit else None, dim=not lit)
        if (coming := next(self._ahead, None)) and coming.face:
            canvas.preload(card_image(canvas, coming.face, coming.goal.width, coming.goal.angle))

    def _better(self) -> Move | None:
        appraisal = self.analysis.appraisals.get(self.step)
        return appraisal.best if appraisal and appraisal.best != self.replay.turns[self.step].move else None

    def _single_out(self) -> None:
        """Mark the cards of the move that comes next."""
        table, now = self.table.tabletop, self.replay.matches[self.step].round
        table.recap, table.room.turn = BLANK, None
        if self.step == len(self.replay.turns):
            return
        better = self._better() if self.masters else None
        move = better or self.replay.turns[self.step].move
        outcome = check(now.position, move)
        colour = GOLD if better else SIDES[now.rules.side_of(now.turn)]
        table.room.turn, table.cards.highlights = now.turn, Highlights(move.card, outcome.things, colour=colour)
        does = (
            words.sums(outcome)
            if sum(map(len, outcome.groups)) > 1 or outcome.build
            else words.named(move.targets or [move.card], now.rules)
        )
        caption = Message("{move}:  {cards}", move=_masters(move) if better else words.move_name(move.kind), cards=does)
        # A crowded table reaches down to the verdict, and leaves no room for the sum.
        table.sum = None if table.cards.grid.crowded else (caption, outcome)

    def _toggle(self) -> None:
        self.masters = not self.masters

    def _toggle_details(self) -> None:
        self.details = not self.details

    def _open_deck(self) -> None:
        self.table.open(DeckPage(self.app, self.replay, [seat.name for seat in self.table.tabletop.seats]))

    def _try_again(self) -> None:
        self.analysis.stop()  # the opponents need the thinker
        self.table.open(TableScene(RetryMode(self.app, self.replay, self.step)))


def _masters(move: Move) -> Text:
    return {"take": Message("Master takes"), "build": Message("Master builds"), "trail": Message("Master trails")}[
        move.kind
    ]
