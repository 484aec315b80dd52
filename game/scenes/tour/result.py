"""The end of a tour match: the score, the stars, and what they have opened."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.tour.stars import FeatState
from game.play.tour.tour import ChallengeResult
from game.scenes.common.old_screen import Screen, row
from game.scenes.table.modes import MatchMode
from game.scenes.tour import marks
from game.scenes.tour.ending import Ending
from game.text import counted
from game.ui import images
from game.ui.actions import Action, AnyKey, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.cards import draw_card
from game.ui.lettering import Font
from game.ui.motion import Script, Steps, clamp, ease_out, spring
from game.ui.old_widgets import Button
from game.ui.ornaments import arrow, divider, headline, panel, rounded, side_mark, tag
from game.ui.particles import Particles
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, PAPER, SIDES, WIDTH

_BOX = FRect(200, 130, 1200, 710)
_FACE_X = 410
_STARS = FRect(640, 220, 720, 250)
_NEWS = FRect(640, 536, 720, 170)
_POP = 0.4


class TourResult(Screen):
    opaque = False
    guarded = True

    def __init__(self, mode: MatchMode, earned: ChallengeResult, again: Callable[[bool], None]) -> None:
        """`again` is told whether to take the head start."""
        super().__init__(app := mode.app)
        self.earned, self._table, self._mode, self._last_word = earned, mode.table, mode, mode.talk.last_word
        tour = app.tour
        self._head_start = 0 if earned.won else tour.head_start(earned.venue, earned.opponent)
        self._waiting = [each.name for each in earned.venue.opponents if each not in tour.beaten(earned.venue)]
        self._confetti, self._script = Particles(), Script()
        self._landed: dict[int | str, float] = {}  # how long ago each new star, and the stamp
        self._script.add(self._celebrate())
        app.audio.play("win" if earned.won else "lose")
        replay = partial(again, False)
        rects = row((_BOX.x + 60, _BOX.bottom - 98, _BOX.width - 120, 64), 3 if self._head_start else 2, 24)
        if earned.won:
            buttons = [
                Button(rects[0], "Claim the title" if earned.ending else "Continue", self.back, primary=True, size=26),
                Button(rects[1], "Play again", replay, shortcut=Action.RESTART),
            ]
        else:
            buttons = [
                Button(rects[0], "Try again", replay, primary=True, shortcut=Action.RESTART, size=26),
                Button(rects[-1], "Leave the table", self.back, shortcut=Action.BACK),
            ]
        if self._head_start:
            label = f"Head start: {self._head_start}"
            buttons.insert(1, Button(rects[1], label, partial(again, True), shortcut=Action.HINT))
        self.focus.set(buttons)

    @property
    def moving(self) -> bool:
        return self._script.busy or self._confetti.moving

    def back(self) -> None:
        tour = self.app.tour
        self._table.close()
        if tour.complete and not tour.progress.ending_seen:
            self.open(Ending(self.app))

    def handle(self, given: Input) -> None:
        if isinstance(given, PointerDown | Press | AnyKey) and self._script.busy:
            self._script.finish()
            self._landed = dict.fromkeys(self._landed, _POP)
        super().handle(given)

    def update(self, seconds: float) -> None:
        self._script.update(seconds)
        self._landed = {what: age + seconds for what, age in self._landed.items()}
        self._confetti.update(seconds * 0.6)

    def paint(self, canvas: Canvas) -> None:
        panel(canvas, _BOX, cut=24)
        self._paint_match(canvas)
        for place, box in enumerate(row(_STARS, len(self.earned.stars))):
            self._paint_star(canvas, place, box)
        if self.earned.stamped:
            self._paint_rewards(canvas)
        else:
            self._paint_news(canvas)
        zoom = spring(self.age / _POP) if canvas.options.lively and self._script.busy else 1
        verdict = "YOU WIN!" if self.earned.won else "NOT THIS TIME"
        canvas.stamp(headline(canvas, verdict, 112 if self.earned.won else 88), (WIDTH / 2, _BOX.y - 6), zoom)
        self._confetti.draw(canvas)

    def _celebrate(self) -> Steps:
        earned = self.earned
        yield 0.5
        for place, box in enumerate(row(_STARS, len(earned.stars))):
            if earned.stars[place] and not earned.stars_before[place]:
                self._landed[place] = 0
                self.app.audio.play("star")
                self._confetti.burst((box.centerx, box.y + 70), 36, 700)
                yield 0.5
        if earned.stamped:
            self._landed["stamp"] = 0
            self.app.audio.play("clinch")
            yield _POP

    def _paint_match(self, canvas: Canvas) -> None:
        table, said = self._table.tabletop, self._last_word
        record, match = self._mode.director.record, self._mode.director.match
        seat = said.seat if said else 1
        mood = "pleased" if match.rules.side_of(seat) == record.winner(match) else "glum"
        token(canvas, table.sitters[seat].portrait, (_FACE_X, 316 if said else 366), 104 if said else 144, mood)
        if said:
            arrow(canvas, (_FACE_X, 436), -90, PAPER, 34)
            rounded(canvas, (_FACE_X - 170, 442, 340, 100), 20, PAPER)
            canvas.paragraph(said.words, (_FACE_X - 156, 448, 312, 88), 21, INK, align="centre", middle=True)
        for side, box in enumerate(row((_FACE_X - 180, 570, 360, 130), match.rules.sides, 8)):
            canvas.text(str(match.scores[side]), (box.centerx, box.y + 34), 64, SIDES[side], Font.BOLD, width=box.width)
            side_mark(canvas, side, (box.centerx, box.y + 78), 12)
            name = table.sides[side].name + " (conceded)" * (side == record.conceded)
            canvas.paragraph(name, (box.x, box.y + 90, box.width, 48), 18, CREAM, Font.STRONG, "centre")

    def _paint_star(self, canvas: Canvas, place: int, box: FRect) -> None:
        earned, at = self.earned, (box.centerx, box.y + 70)
        had = earned.stars_before[place]
        canvas.picture(marks.star(had), at, 132)
        if place in self._landed:
            zoom = spring(self._landed[place] / _POP) if canvas.options.lively else 1
            canvas.stamp(images.sized(marks.star(True), 140), at, zoom)
            tag(canvas, "NEW STAR", (box.centerx, box.y + 228), 15, INK, GOLD, INK)
        elif had or not earned.stars[place]:
            canvas.text(self._excuse(place), (box.centerx, box.y + 228), 17, MUTED, Font.BODY, width=box.width)
        goal = earned.feats[place - 1].feat.text if place else "Win the match"
        canvas.paragraph(goal, (box.x, box.y + 146, box.width, 62), 21, CREAM, Font.STRONG, "centre", middle=True)

    def _excuse(self, place: int) -> str:
        if self.earned.stars_before[place]:
            return "Already yours"
        if not place:
            return ""
        progress = self.earned.feats[place - 1]
        reasons = {FeatState.DONE: "Done, but needs the win", FeatState.FORFEIT: "A hint or undo was used"}
        return reasons.get(progress.state, f"Reached {progress.tally}" if progress.tally else "Missed")

    def _paint_news(self, canvas: Canvas) -> None:
        earned, left = self.earned, _NEWS.x
        if champion := earned.champion_opened:
            heading, news = "The champion", f"{champion.name} will play you now."
            token(canvas, champion.portrait, (_NEWS.x + 130, _NEWS.centery), 70, ring=GOLD)
            left += 170
        elif not earned.won:
            heading = "Nothing is lost"
            news = str(
                counted(
                    "{name} offers you a head start of {n} point.",
                    "{name} offers you a head start of {n} points.",
                    self._head_start,
                    name=earned.opponent.name,
                )
            )
            news = news if self._head_start else "Try again whenever you like."
        elif self._waiting:
            heading, news = earned.venue.title, f"Still to beat: {', '.join(self._waiting)}."
        else:
            heading = earned.venue.title
            news = "All three stars are yours." if all(earned.stars) else "Stars add up, so one feat a match will do."
        divider(canvas, (_NEWS.centerx, _NEWS.y - 24), _NEWS.width, heading)
        box = (left + 40, _NEWS.y, _NEWS.right - left - 80, _NEWS.height)
        canvas.paragraph(news, box, 28, LIGHT_BRASS, align="centre", middle=True)

    def _paint_rewards(self, canvas: Canvas) -> None:
        venue, opened = self.earned.venue, self.earned.stop_opened
        heading = f"The way to {opened.place} is open" if opened else "Your passport is stamped"
        divider(canvas, (_NEWS.centerx, _NEWS.y - 24), _NEWS.width, heading)
        x, y = _NEWS.x + 84, _NEWS.centery
        rounded(canvas, (x - 82, y - 82, 164, 164), 10, CREAM)
        if "stamp" in self._landed:
            share = ease_out(self._landed["stamp"] / 0.25) if canvas.options.lively else 1
            image = images.sized(marks.stamp_of(venue), 146, -8)
            canvas.stamp(image, (x, y), 2.4 - 1.4 * share if share < 1 else 1, opacity=clamp(share * 1.5))
        x += 106
        if venue.back:
            draw_card(canvas, venue.back, (x + 54, y), 104, 3)
            x += 132
        if venue.cloth:
            marks.draw_swatch(venue.cloth, canvas, FRect(x, y - 62, 164, 124))
            x += 186
        gifts = " and ".join(name for name, art in (("card back", venue.back), ("cloth", venue.cloth)) if art)
        told = f"A {gifts} to use anywhere. Choose in your passport." if gifts else f"{venue.title} is won."
        canvas.paragraph(told, (x, _NEWS.y, _NEWS.right - x, _NEWS.height), 21, BRASS, middle=True)
