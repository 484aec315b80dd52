"""A round on show: the room, the cards and the race panel. It is told what happens, and does not care by whom."""

from collections.abc import Collection, Sequence

from game.engine.checking import Outcome
from game.play.picture import Picture
from game.play.record import side_names
from game.scenes.decor import Decor, Sitter
from game.scenes.house import House
from game.scenes.table import labels
from game.scenes.table.moments import Moments
from game.scenes.table.places import MIDDLE, Places
from game.scenes.table.race import draw_race
from game.scenes.table.room import Room
from game.scenes.table.spread import Spread
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import swell
from game.ui.ornaments import panel, tag
from game.ui.sprite import Allowance
from game.ui.theme import BRASS, CREAM, GOLD, INK, SIDES, SLATE


class Tabletop:
    def __init__(
        self,
        house: House,
        picture: Picture,
        sitters: Sequence[Sitter],
        decor: Decor,
        viewer: int | None,
        open_seats: Collection[int] = (),
    ) -> None:
        rules = picture.rules
        self.house = house
        self.sitters = sitters
        self.names = [sitter.name for sitter in sitters]
        self.side_names = side_names(rules, self.names)
        self.places = Places(rules, viewer)
        self.room = Room(decor, sitters, self.places)
        self.spread = Spread(picture, self.places, decor.back, viewer, open_seats)
        self.moments = Moments()
        self.heading = f"Match to {rules.target}"  # of the race panel
        self.sum: tuple[str, Outcome | None] | None = None  # in the pill under the table
        self.recap = ""  # in its place, when there is no sum
        self.note = ""  # a hint or a refusal
        self._landed = dict.fromkeys(range(rules.sides), 1.0)  # how long ago a card reached each pile
        self._frames = 0

    @property
    def picture(self) -> Picture:
        return self.spread.picture

    @property
    def moving(self) -> bool:
        return self.spread.moving or self.moments.moving or min(self._landed.values()) < 0.3

    def reset(self, picture: Picture) -> None:
        """Jump to another moment of the match."""
        old = self.spread
        self.spread = Spread(picture, self.places, old.back, self.places.viewer, old.open_seats)
        self.moments.clear()
        self.sum, self.recap, self.note = None, "", ""

    def update(self, seconds: float) -> None:
        in_air = dict(self.spread.leaving)
        self.spread.ducking = self.moments.sweeping
        self.spread.update(seconds)
        self.moments.update(seconds)
        self.room.update(self.house.elapsed)
        landed = {side for sprite, side in in_air.items() if sprite not in self.spread.leaving}
        self._landed = {side: seconds if side in landed else age + seconds for side, age in self._landed.items()}

    def draw(self, canvas: Canvas) -> None:
        """All but the banners, which `draw_over` lays on top of the scene's own controls."""
        spread, background = self.spread, self.room.background(canvas)
        allowance = Allowance(0 if self.moments.sweeping else 1)
        lit = self.moments.backdrop(canvas, background)
        canvas.surface.blit(lit or background)
        if not lit:
            self.room.draw_frame(canvas, spread.grid.frame)
        self.room.draw_people(canvas)
        self.moments.draw_under(canvas)
        labels.draw_piles(canvas, spread, self.side_names, lambda side: swell(self._landed[side]))
        self.room.draw_hands(canvas, [seat for seat in self.places.across if seat in spread.open_seats])
        spread.draw_far_hands(canvas, allowance)
        self.room.draw_hands(canvas, [seat for seat in self.places.across if seat not in spread.open_seats])
        self.room.draw_names(canvas)
        self.draw_panels(canvas)
        labels.draw_links(canvas, spread)
        labels.draw_build_mats(canvas, spread)
        spread.draw_table(canvas, allowance)
        labels.draw_build_labels(canvas, spread, self.names)
        if self.recap and not (self.sum or spread.leaving or self.moments.sweeping):
            tag(canvas, self.recap, (MIDDLE, labels.sum_y(spread) + 4), 20, CREAM, INK, SLATE, 1000)
        spread.draw_near(canvas, allowance)
        labels.draw_prize_tags(canvas, spread)
        if self.sum:
            labels.draw_sum(canvas, spread, *self.sum)

    def draw_panels(self, canvas: Canvas) -> None:
        picture = self.picture
        rules = picture.rules
        stage = f"Deal {max(1, picture.deal)} of {rules.deals}" if rules.deals > 1 else ""
        words = " · ".join(filter(None, (rules.game.title, f"Round {max(1, picture.round_number)}", stage)))
        panel(canvas, (24, 22, 268, 62), "plain", cut=12)
        canvas.text(self.room.decor.title, (42, 43), 23, CREAM, Font.DISPLAY, "left", width=236)
        canvas.text(words, (42, 68), 15, BRASS, align="left", width=240)
        draw_race(canvas, picture, self.side_names, self.heading)

    def draw_over(self, canvas: Canvas) -> None:
        self.room.draw_speech(canvas)
        self.moments.draw_over(canvas)
        if self.note:
            width = min(980, canvas.text_width(self.note, 22, Font.BODY) + 60)
            panel(canvas, (MIDDLE - width / 2, 268, width, 62), "plain", GOLD, 12)
            canvas.paragraph(self.note, (MIDDLE - width / 2 + 16, 272, width - 32, 54), 22, align="centre", middle=True)
        self._frames += 1
        if self._frames > 1 and not self.moving and self.room.turn in (None, self.spread.near):
            self._rehearse(canvas)

    def _rehearse(self, canvas: Canvas) -> None:
        """While the player ponders, make a picture that will be needed. The sweep's are dearest, and come first."""
        if self._frames % 3 == 0 or not self.moments.rehearsed:
            piles = [(SIDES[side], self.places.pile(side).centre) for side in self._landed]
            self.moments.rehearse(canvas, self.room.background(canvas), piles)
        elif self._frames % 3 == 1:
            self.spread.rehearse(canvas)
        else:
            self.room.rehearse(canvas)
