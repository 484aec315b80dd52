"""A round on show: the room, the cards and the race panel. It is told what happens, and does not care by whom."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from pygame import FRect

from game.engine import Outcome
from game.play.narration import Told, told
from game.play.parties import Party, sides_of
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter
from game.scenes.table import labels
from game.scenes.table.banners import Banners
from game.scenes.table.card_layer import CardLayer
from game.scenes.table.layout import MIDDLE, TableLayout
from game.scenes.table.live_score import LiveScore
from game.scenes.table.note import CornerNote
from game.scenes.table.race import foldable, folded_race_panel, race_panel
from game.scenes.table.room import TableRoom
from game.scenes.table.scoring import Scoring
from game.text import BLANK, Message, Text, joined
from game.ui.canvas import Canvas
from game.ui.motion import swell
from game.ui.ornaments import tag
from game.ui.sprite import RenderBudget
from game.ui.theme import BRASS, CREAM, INK, SIDES, SLATE, Font
from game.ui.widgets import Label, Painted, Panel, Widget

_SHORT_TITLE = 11  # letters; a longer one has a line to itself


def stage_plate(title: Text, shown: ShownRound) -> Widget:
    rules = shown.rules
    deal = (
        Message("Deal {number} of {deals}", number=max(1, shown.deal), deals=rules.deals) if rules.deals > 1 else BLANK
    )
    game, stage = rules.game.title, joined(" · ", (Message("Round {number}", number=max(1, shown.round_number)), deal))
    small = [game, stage] if deal and len(game) > _SHORT_TITLE else [joined(" · ", (game, stage))]
    lines = [Label(title, 23, CREAM, Font.DISPLAY, "left", height=30)]
    lines += [Label(each, 15, BRASS, align="left", height=20) for each in small]
    return Panel(lines, pad=(18, 6, 12, 6), finish="plain", cut=12, min_width=268, max_width=360)


class Tabletop:
    def __init__(
        self,
        app: GameApp,
        shown_round: ShownRound,
        sitters: Sequence[Sitter],
        decor: Decor,
        layout: TableLayout,
        open_seats: Collection[int],
        scoring: Scoring,
    ) -> None:
        self.app, self.sitters, self.layout, self.scoring = app, sitters, layout, scoring
        self.seats = tuple(Party(you=True) if each.you else Party((each.name,)) for each in sitters)
        short = [Party(you=True) if each.you else Party((each.short or each.name,)) for each in sitters]
        self.sides = sides_of(layout.rules, short)
        self.folded = True  # the race panel, on a phone
        layout.fit = app.inputs.fit
        self.room = TableRoom(decor, sitters, layout)
        self.banners = Banners(layout.rules.game.sweep.cry)
        self._open_seats = open_seats
        self._landed = dict.fromkeys(range(layout.rules.sides), 1.0)  # how long ago a card reached each pile
        self._budget = RenderBudget()
        self._corner = CornerNote()
        self.reset(shown_round)

    @property
    def shown_round(self) -> ShownRound:
        return self.cards.shown_round

    @property
    def moving(self) -> bool:
        parts = self.cards, self.banners, self.score, self._corner
        return any(part.moving for part in parts) or min(self._landed.values()) < 0.3

    @property
    def captions(self) -> dict[int, Text]:
        """By seat, the moves since the viewer's last, or since that of whoever is next. Two friends need none."""
        players = self.layout.rules.players
        return dict(self.since(self.layout.viewer)) if players > 2 or self.layout.viewer is not None else {}

    def since(self, seat: int | None) -> list[Told]:
        """What has been done since this seat's last move, or in the last turn round the table."""
        latest = told(self.shown_round, self.seats, self.layout.rules.players - 1)
        return [*takewhile(lambda each: each.seat != seat, reversed(latest))][::-1]

    def reset(self, shown: ShownRound) -> None:
        """Jump to another moment of the match."""
        layout, sort_hands = self.layout, self.app.settings.sort_hand
        self.cards = CardLayer(
            shown, layout, self.room.decor.back, layout.viewer, self._open_seats, sort_hands, self.scoring
        )
        self.banners.clear()
        self.score = LiveScore(shown)
        self.sum: tuple[Text, Outcome | None] | None = None  # in the pill under the table
        self.recap = next((each.words for each in told(shown, self.seats, 1)), BLANK)
        self.covered = False  # by chips, where the recap would be
        self.note = BLANK  # a hint or a refusal

    def update(self, seconds: float) -> None:
        in_air = dict(self.cards.leaving)
        self.cards.ducking = self.banners.sweeping or self.scoring.counting
        self.cards.sort_hands = self.app.settings.sort_hand
        self.cards.update(seconds)
        self.banners.update(seconds)
        if self.score.update(seconds):
            self.app.audio.play("tick")
        self._corner.update(self.note, seconds)
        self.room.update(self.app.elapsed)
        landed = {side for sprite, side in in_air.items() if sprite not in self.cards.leaving}
        self._landed = {side: seconds if side in landed else age + seconds for side, age in self._landed.items()}

    def state(self) -> object:
        shown, room = self.shown_round, self.room
        stage = shown.round_number, shown.deal, len(shown.history), shown.stock, shown.piles, shown.sweeps, shown.banked
        return (
            stage,
            shown.may_sweep,
            self.score.shown,
            room.turn,
            room.speech,
            room.own_mood,
            self.note,
            self.folded,
            self.cards.near,
            self.cards.grid.frame,
        )

    def under(self, heading: Text, corner_free: bool) -> Iterator[Widget]:
        """What goes beneath the controls. The viewer's face has the corner while nothing else needs it."""
        yield Painted(self._draw_room)
        plates, crowded = self.room.name_plates(self.captions), self.cards.grid.crowded
        yield from () if crowded else plates
        tall = corner_free and self.layout.fit.phone and not self.folded  # a phone's larger type needs the corner too
        yield self.scoring.panel() or self._race(heading, tall)
        if corner_free and not (self.note or tall) and self.layout.viewer is not None:
            yield self.room.own_place(self.layout.viewer)
        yield Painted(self._draw_cards)
        yield from plates if crowded else ()  # the top row would hide a caption's second line

    def over(self) -> Iterator[Widget]:
        yield from self.room.bubbles()
        yield Painted(self._draw_banners)
        if self.note:
            yield self._corner.widget(self.note, self.layout)

    def _race(self, heading: Text, tall: bool) -> Widget:
        box = self.layout.panel.union(self.layout.corner) if tall else self.layout.panel
        if not self.layout.fit.phone:
            return race_panel(self.score, self.sides, heading, box)
        if self.folded:
            return folded_race_panel(self.score, self.sides, box, self._fold)
        return foldable(race_panel(self.score, self.sides, heading, box), box, self._fold)

    def _fold(self) -> None:
        self.folded = not self.folded
        self.app.audio.play("rustle")

    def _draw_room(self, canvas: Canvas, _: FRect) -> None:
        cards, room = self.cards, self.room
        self._budget = RenderBudget(0 if self.banners.sweeping else 1)
        if not self.banners.draw_backdrop(canvas, room.background(canvas)):
            room.draw_background(canvas)
            room.draw_frame(canvas, cards.grid.frame)
        room.draw_people(canvas)
        self.banners.draw_under(canvas)
        labels.draw_piles(canvas, cards, self.sides, lambda side: swell(self._landed[side]))
        room.draw_hands(canvas, [seat for seat in self.layout.across if seat in cards.open_seats])
        cards.draw_far_hands(canvas, self._budget)
        room.draw_hands(canvas, [seat for seat in self.layout.across if seat not in cards.open_seats])

    def _draw_cards(self, canvas: Canvas, _: FRect) -> None:
        cards = self.cards
        if self.sum:
            labels.draw_links(canvas, cards)
        labels.draw_build_mats(canvas, cards)
        cards.draw_table(canvas, self._budget)
        labels.draw_build_labels(canvas, cards, self.seats)
        captioned = self.recap in self.captions.values()
        if self.recap and not (captioned or self.covered or self.sum or cards.leaving or self.banners.sweeping):
            tag(canvas, self.recap, (MIDDLE, labels.sum_y(cards) + 4), 20, CREAM, INK, SLATE, 1000)
        cards.draw_near(canvas, self._budget)
        labels.draw_prize_tags(canvas, cards)
        if self.sum:
            labels.draw_sum(canvas, cards, *self.sum)

    def _draw_banners(self, canvas: Canvas, _: FRect) -> None:
        self.banners.draw_over(canvas)
        self.score.draw(canvas)
        if not self.moving and self.room.turn in (None, self.cards.near):
            piles = [(SIDES[side], self.layout.pile(side).centre) for side in self._landed]
            self.banners.preload(canvas, self.room.background(canvas), piles)
            canvas.preload(*self.cards.likely(canvas), *self.room.likely(canvas))
