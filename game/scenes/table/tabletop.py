"""A round on show: the room, the cards and the race panel. It is told what happens, and does not care by whom."""

from collections.abc import Collection, Sequence

from game.engine.checking import Outcome
from game.play.record import side_names
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter
from game.scenes.table import labels
from game.scenes.table.banners import Banners
from game.scenes.table.card_layer import CardLayer
from game.scenes.table.layout import MIDDLE, TableLayout
from game.scenes.table.race import draw_race
from game.scenes.table.room import TableRoom
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import swell
from game.ui.ornaments import panel, tag
from game.ui.sprite import RenderBudget
from game.ui.theme import BRASS, CREAM, GOLD, INK, SIDES, SLATE


class Tabletop:
    def __init__(
        self,
        app: GameApp,
        shown_round: ShownRound,
        sitters: Sequence[Sitter],
        decor: Decor,
        viewer: int | None,
        open_seats: Collection[int] = (),
    ) -> None:
        rules = shown_round.rules
        self.app = app
        self.sitters = sitters
        self.names = [sitter.name for sitter in sitters]
        self.side_names = side_names(rules, self.names)
        self.places = TableLayout(rules, viewer)
        self.room = TableRoom(decor, sitters, self.places)
        self.card_layer = CardLayer(shown_round, self.places, decor.back, viewer, open_seats)
        self.banners = Banners()
        self.heading = f"Match to {rules.target}"  # of the race panel
        self.sum: tuple[str, Outcome | None] | None = None  # in the pill under the table
        self.recap = ""  # in its place, when there is no sum
        self.note = ""  # a hint or a refusal
        self._landed = dict.fromkeys(range(rules.sides), 1.0)  # how long ago a card reached each pile
        self._frames = 0

    @property
    def shown_round(self) -> ShownRound:
        return self.card_layer.shown_round

    @property
    def moving(self) -> bool:
        return self.card_layer.moving or self.banners.moving or min(self._landed.values()) < 0.3

    def reset(self, shown_round: ShownRound) -> None:
        """Jump to another moment of the match."""
        old = self.card_layer
        self.card_layer = CardLayer(shown_round, self.places, old.back, self.places.viewer, old.open_seats)
        self.banners.clear()
        self.sum, self.recap, self.note = None, "", ""

    def update(self, seconds: float) -> None:
        in_air = dict(self.card_layer.leaving)
        self.card_layer.ducking = self.banners.sweeping
        self.card_layer.update(seconds)
        self.banners.update(seconds)
        self.room.update(self.app.elapsed)
        landed = {side for sprite, side in in_air.items() if sprite not in self.card_layer.leaving}
        self._landed = {side: seconds if side in landed else age + seconds for side, age in self._landed.items()}

    def draw(self, canvas: Canvas) -> None:
        """All but the banners, which `draw_over` lays on top of the scene's own controls."""
        card_layer, background = self.card_layer, self.room.background(canvas)
        budget = RenderBudget(0 if self.banners.sweeping else 1)
        lit = self.banners.backdrop(canvas, background)
        canvas.cover(lit or background)
        if not lit:
            self.room.draw_frame(canvas, card_layer.grid.frame)
        self.room.draw_people(canvas)
        self.banners.draw_under(canvas)
        labels.draw_piles(canvas, card_layer, self.side_names, lambda side: swell(self._landed[side]))
        self.room.draw_hands(canvas, [seat for seat in self.places.across if seat in card_layer.open_seats])
        card_layer.draw_far_hands(canvas, budget)
        self.room.draw_hands(canvas, [seat for seat in self.places.across if seat not in card_layer.open_seats])
        self.room.draw_names(canvas)
        self.draw_panels(canvas)
        labels.draw_links(canvas, card_layer)
        labels.draw_build_mats(canvas, card_layer)
        card_layer.draw_table(canvas, budget)
        labels.draw_build_labels(canvas, card_layer, self.names)
        if self.recap and not (self.sum or card_layer.leaving or self.banners.sweeping):
            tag(canvas, self.recap, (MIDDLE, labels.sum_y(card_layer) + 4), 20, CREAM, INK, SLATE, 1000)
        card_layer.draw_near(canvas, budget)
        labels.draw_prize_tags(canvas, card_layer)
        if self.sum:
            labels.draw_sum(canvas, card_layer, *self.sum)

    def draw_panels(self, canvas: Canvas) -> None:
        shown_round = self.shown_round
        rules = shown_round.rules
        stage = f"Deal {max(1, shown_round.deal)} of {rules.deals}" if rules.deals > 1 else ""
        words = " · ".join(filter(None, (rules.game.title, f"Round {max(1, shown_round.round_number)}", stage)))
        panel(canvas, (24, 22, 268, 62), "plain", cut=12)
        canvas.text(self.room.decor.title, (42, 43), 23, CREAM, Font.DISPLAY, "left", width=236)
        canvas.text(words, (42, 68), 15, BRASS, align="left", width=240)
        draw_race(canvas, shown_round, self.side_names, self.heading)

    def draw_over(self, canvas: Canvas) -> None:
        self.room.draw_speech(canvas)
        self.banners.draw_over(canvas)
        if self.note:
            width = min(980, canvas.text_width(self.note, 22, Font.BODY) + 60)
            panel(canvas, (MIDDLE - width / 2, 268, width, 62), "plain", GOLD, 12)
            canvas.paragraph(self.note, (MIDDLE - width / 2 + 16, 272, width - 32, 54), 22, align="centre", middle=True)
        self._frames += 1
        if self._frames > 1 and not self.moving and self.room.turn in (None, self.card_layer.near):
            self._preload(canvas)

    def _preload(self, canvas: Canvas) -> None:
        """While the player ponders, make a picture that will be needed. The sweep's are dearest, and come first."""
        if self._frames % 3 == 0 or not self.banners.preloaded:
            piles = [(SIDES[side], self.places.pile(side).centre) for side in self._landed]
            self.banners.preload(canvas, self.room.background(canvas), piles)
        elif self._frames % 3 == 1:
            self.card_layer.preload(canvas)
        else:
            self.room.preload(canvas)
