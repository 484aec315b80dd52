"""The card on which an opponent's terms are set out before a match."""

from collections.abc import Callable

from pygame import FRect

from game.ai import LEVELS, STYLES
from game.play import words
from game.play.record import Record
from game.play.tour.progress import Difficulty
from game.play.tour.seating import Term, terms
from game.play.tour.tour import Tour
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Screen
from game.scenes.common.start import ask_to_start_over
from game.scenes.tour import marks
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.old_widgets import Button, Chooser, Widget
from game.ui.ornaments import arrow, divider, panel, rounded, suit, tag
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, PAPER, SLATE
from game.venues.venue import Opponent, Venue

_BOX = FRect(170, 96, 1260, 724)
_FACE_X = 372
_WORDS = FRect(590, 136, 796, 112)
_TERMS = FRect(590, 312, 386, 290)
_TERM_TITLE = 38  # its height
_STARS = FRect(1010, 312, 376, 290)


def difficulty_chooser(tour: Tour, rect: FRect, label: str = "Difficulty") -> Chooser[Difficulty]:
    options = [(each, each.title()) for each in Difficulty]
    return Chooser(rect, label, options, tour.progress.difficulty, tour.set_difficulty)


class ChallengeCard(Screen):
    opaque = False

    def __init__(self, app: GameApp, venue: Venue, opponent: Opponent, play: Callable[[Record], None]) -> None:
        super().__init__(app)
        self.venue, self.opponent, self._play = venue, opponent, play
        self._tour = tour = app.tour
        self.terms = [Term(venue.game.title, venue.game.blurb), *terms(venue, opponent)]  # type: ignore[arg-type,unused-ignore]
        self._stars = tour.stars(venue, opponent)
        self._standing = tour.standing(venue, opponent)
        self._take_head_start = False
        self._difficulty = difficulty_chooser(tour, FRect(578, 664, 398, 50))
        offered = tour.head_start(venue, opponent)
        starts = (
            [(False, "No, thanks"), (True, words.counted(offered, "point"))] if offered else [(False, "After a loss")]
        )
        head_start = Chooser(FRect(578, 730, 398, 50), "Head start", starts, False, self._offer, enabled=bool(offered))
        self._deal = Button(FRect(1010, 652, 376, 70), "Deal me in", self._start, primary=True, size=28)
        away = Button(FRect(1010, 736, 376, 48), "Not yet", self.back, shortcut=Action.BACK, size=21)
        widgets: list[Widget] = [self._deal, away, self._difficulty, head_start]
        self.focus.set(widgets)

    def paint(self, canvas: Canvas) -> None:
        panel(canvas, _BOX, cut=24)
        canvas.fill((556, _BOX.y + 40, 1, _BOX.height - 80), SLATE)
        self._paint_opponent(canvas)
        arrow(canvas, (_WORDS.x - 10, _WORDS.centery + 14), 180, PAPER, 44)
        rounded(canvas, _WORDS, 22, PAPER)
        said = self.opponent.challenge.twist or self.opponent.invite or "Shall we play?"
        canvas.paragraph(said, (_WORDS.x + 26, _WORDS.y + 8, 744, 96), 24, INK, align="centre", middle=True)
        self._paint_terms(canvas)
        divider(canvas, (_STARS.centerx, _STARS.y - 26), _STARS.width, "Stars")
        goals = ("Win the match", *(feat.text for feat in self.opponent.challenge.feats))
        for place, (goal, earned) in enumerate(zip(goals, self._stars, strict=True)):
            y = _STARS.y + 34 + 72 * place
            canvas.picture(marks.star(earned), (_STARS.x + 26, y), 46)
            canvas.paragraph(goal, (_STARS.x + 64, y - 32, 312, 64), 22, font=Font.STRONG, middle=True)
        note = "A feat counts in a match that you win with no hint and no undo."
        canvas.paragraph(note, (_STARS.x, _STARS.y + 232, _STARS.width, 58), 17, MUTED)
        divider(canvas, (_WORDS.centerx, 624), _WORDS.width)

    def _paint_opponent(self, canvas: Canvas) -> None:
        opponent, challenge, standing = self.opponent, self.opponent.challenge, self._standing
        token(canvas, opponent.portrait, (_FACE_X, 276), 140, ring=GOLD if challenge.champion else BRASS)
        if challenge.champion:
            tag(canvas, "CHAMPION", (_FACE_X, 416), 16, INK, GOLD, INK)
        canvas.text(opponent.name, (_FACE_X, 464), 38, LIGHT_BRASS, Font.DISPLAY, width=330)
        canvas.paragraph(opponent.about, (_FACE_X - 160, 492, 320, 58), 19, MUTED, align="centre", middle=True)
        level = LEVELS[self._difficulty.value.level(challenge.level)]
        for number in LEVELS:
            reached = number <= level.number
            at = (_FACE_X + (number - 3) * 28, 582)
            suit(canvas, "S", at, 22 if reached else 12, GOLD if reached else SLATE)
        style = STYLES.get(challenge.style)
        canvas.text(f"{level.name} · {style.title}" if style else level.name, (_FACE_X, 618), 22, width=330)
        canvas.paragraph((style or level).blurb, (_FACE_X - 160, 640, 320, 76), 19, MUTED, align="centre")
        met = f"Won {standing.wins} · Lost {standing.losses}" if standing.last_match else "First meeting"
        divider(canvas, (_FACE_X, 758), 320, met)

    def _paint_terms(self, canvas: Canvas) -> None:
        divider(canvas, (_TERMS.centerx, _TERMS.y - 26), _TERMS.width, "Terms")
        room = _TERMS.height + 16 - _TERM_TITLE * len(self.terms)
        # The meanings share the largest size at which they all fit; with very many terms, only the titles are shown.
        size = next((size for size in range(18, 10, -1) if sum(self._heights(canvas, size)) <= room), 0)
        heights = self._heights(canvas, size) if size else [0] * len(self.terms)
        y, step = _TERMS.y + 12, min(_TERM_TITLE + 14, (_TERMS.height + 16 - sum(heights)) / len(heights))
        for place, (term, height) in enumerate(zip(self.terms, heights, strict=True)):
            suit(canvas, "D", (_TERMS.x + 8, y), 14, BRASS)
            canvas.text(term.title, (_TERMS.x + 26, y), 22, GOLD if place > 1 else CREAM, align="left", width=360)
            if size:
                canvas.paragraph(term.meaning, (_TERMS.x + 26, y + 15, 360, height), size, MUTED)
            y += step + height

    def _heights(self, canvas: Canvas, size: int) -> list[float]:
        return [len(canvas.lines(term.meaning, size, 360)) * canvas.leading(size) + 1 for term in self.terms]

    def _offer(self, taken: bool) -> None:
        self._take_head_start = taken

    def _start(self) -> None:
        record = Record.new(self._tour.setup(self.venue, self.opponent, self._take_head_start))
        ask_to_start_over(self.app, record, self._sit)

    def _sit(self, record: Record) -> None:
        self.close()
        self._play(record)
