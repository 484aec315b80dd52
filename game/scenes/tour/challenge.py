"""The card on which an opponent's terms are set out before a match."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.ai import LEVELS, STYLES
from game.ai.levels import blurb_of
from game.engine.definition import Game
from game.play.lessons import progress as lessons
from game.play.lessons.loading import lesson_file
from game.play.record import Record
from game.play.tour.progress import DIFFICULTY_NAMES, Difficulty
from game.play.tour.seating import Term, round_name, terms
from game.play.tour.tour import Tour
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Question
from game.scenes.common.routes import ToHomeLesson
from game.scenes.common.screen import Screen
from game.scenes.common.start import ask_to_start_over, summary
from game.scenes.table.signature import signature_card
from game.scenes.tour import marks
from game.scenes.tour.bracket import Bracket
from game.scenes.tour.home_lesson import LessonOffer
from game.scenes.tour.widgets import on_sale, star_goals, won_and_lost
from game.text import BLANK, Message, Text, counted, joined
from game.ui.canvas import Canvas
from game.ui.lettering import suit_drawing
from game.ui.motion import clamp
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, SLATE, WIDTH, Font
from game.ui.widgets import (
    Anchor,
    Button,
    Chooser,
    Column,
    Divider,
    Icon,
    Label,
    Painted,
    Panel,
    Paragraph,
    Portrait,
    Row,
    SpeechBubble,
    Stack,
    Tag,
    Widget,
)
from game.venues.home_game import HomeGame
from game.venues.venue import Opponent, Venue

DIFFICULTY = Message("Difficulty")
HOME_GAME = Message("Home game")
NOT_YET = Message("Not yet")
SHALL_WE_PLAY = Message("Shall we play?")


def difficulty_chooser(tour: Tour, **options: Any) -> Widget:
    names = list(DIFFICULTY_NAMES.items())
    return Chooser(DIFFICULTY, names, tour.progress.difficulty, tour.set_difficulty, height=50, **options)


class ChallengeCard(Screen):
    opaque = False

    def __init__(
        self,
        app: GameApp,
        venue: Venue,
        opponent: Opponent,
        play: Callable[[Record], None],
        leave: Callable[[], None] | None = None,
    ) -> None:
        """`leave` is for when going back should do more than close the card."""
        super().__init__(app)
        self.venue, self.opponent, self._play, self._tour = venue, opponent, play, app.tour
        self._leave = leave or self.close
        self._in_knockout = opponent == self._tour.due(venue)
        self._lesson = lesson_file(self.game) if isinstance(opponent, HomeGame) else None
        self._take_head_start = self._sent_to_lesson = False

    @property
    def game(self) -> Game:
        return self.opponent.challenge.rules.game

    @property
    def terms(self) -> list[Term]:
        clock, difficulty = self._tour.clock(self.venue, self.opponent), self._tour.progress.difficulty
        return [Term(self.game.title, self.game.blurb), *terms(self.venue, self.opponent, clock, difficulty)]

    @property
    def _learned(self) -> bool:
        return self.game.name in lessons.finished(self.app.saves)

    @property
    def _half_played(self) -> bool:
        """A round of a knockout is finished or conceded, and not started over."""
        return self._in_knockout and self._tour.in_play(self.venue, self.opponent)

    def enter(self) -> None:
        if self._in_knockout:
            self.open(Bracket(self.app, self.venue, self.back))

    def back(self) -> None:
        self._leave()

    def build(self) -> Widget:
        said = self.opponent.challenge.twist or self.opponent.invite or SHALL_WE_PLAY
        if isinstance(self.opponent, HomeGame) and self._sent_to_lesson and self._learned:
            said = self.opponent.taught or said
        bubble = SpeechBubble(said, 24, tail=((4, -6), (-28, 14), (4, 34)), pad=(26, 8), height=112)
        listed = Column([Divider(Message("Terms")), _TermList(self.terms, grow=1)], gap=14, grow=1)
        signature = self.opponent.challenge.signature
        own_rule = (
            Stack([signature_card(signature, 19, named=True, height=104)], pad=(0, 14, 0, 0)) if signature else None
        )
        middle = Row([listed, self._stars()], gap=34, pad=(0, 16 if signature else 28, 0, 0), grow=1)
        above = Column([bubble, own_rule, middle, self._rule_off()], pad=(12, 0, 0, 0), grow=1)
        offer = Column([above, self._controls()], pad=(21, 0, 0, 0), grow=1)
        rule = Painted(lambda canvas, rect: canvas.fill(rect, SLATE), width=1)
        halves, fit = Row([self._profile(), rule, offer], grow=1), self.app.inputs.fit
        card = Panel([halves], cut=24, pad=(18, 40, 44, 36), width=1260 + 2 * fit.beside, min_height=724)
        card.max_height = 890 if fit.phone else 840
        return Anchor("center", (WIDTH / 2, 440 if signature else 458), card)

    def _profile(self) -> Widget:
        opponent, challenge = self.opponent, self.opponent.challenge
        standing = self._tour.standing(self.venue, opponent)
        level, style = LEVELS[self._tour.progress.difficulty.level(challenge.level)], STYLES.get(challenge.style)
        blurb = blurb_of(level.number, challenge.style, challenge.rules.game.building.has_builds)
        spades = [(GOLD, 22) if number <= level.number else (SLATE, 12) for number in LEVELS]
        pips = (Icon(suit_drawing("S", colour), size, width=28) for colour, size in spades)
        title = Message("Champion") if challenge.champion else BLANK
        if isinstance(opponent, HomeGame):
            title = HOME_GAME
        elif self._in_knockout:
            title = round_name(self.venue, opponent)
        unplayed = Message("Not played yet") if isinstance(opponent, HomeGame) else Message("First meeting")
        badge = Column([Tag(title.upper(), 16, INK, GOLD, INK)], justify="end")
        face = Portrait(opponent.portrait, 140, ring=GOLD if challenge.champion else BRASS)
        lines = [
            Stack([Column([face]), badge if title else None], height=294),
            Stack([Label.heading(opponent.name, 38)], pad=(0, 6, 0, 0), height=62),
            Paragraph(opponent.about, 19, MUTED, align="centre", min_height=58),
            Row(pips, justify="centre", pad=(0, 12, 0, 0), height=52),
            Label(joined(" · ", [level.name, style.title]) if style else level.name, 22, height=32),
            Stack([Paragraph(blurb, 19, MUTED, align="centre", middle=False)], pad=(0, 6), grow=1),
            Divider(won_and_lost(standing) if standing.last_match else unplayed, height=52),
        ]
        return Column([*lines, self._aside()], pad=(24, 0), width=368)

    def _aside(self) -> Widget | None:
        """What else this opponent has to offer."""
        venue, home, button = self.venue, self.venue.home_game, partial(Button, font_size=20, height=48)
        if self._in_knockout:
            return button(Message("The bracket"), lambda: self.open(Bracket(self.app, venue)))
        if self._lesson:
            return button(Message("Take the lesson"), self._teach)
        if not (isinstance(home, HomeGame) and home.champion_id == self.opponent.id):
            return None
        game = home.challenge.rules.game.title
        if self._tour.will_play(venue, home):
            return button(Message("Home game: {game}", game=game), partial(self._turn_to, home))
        if venue.id not in self._tour.progress.stamps:
            return None
        return Paragraph(on_sale(home), 17, BRASS, align="centre", min_height=48)

    def _stars(self) -> Widget:
        stars = self._tour.stars(self.venue, self.opponent)
        goals = (
            Row([Icon(marks.star(won), 46, width=52), Paragraph(goal, 22, font=Font.STRONG, grow=1)], gap=12, height=72)
            for goal, won in zip(star_goals(self.opponent), stars, strict=True)
        )
        note = Paragraph(Message("A feat counts in a match that you win with no hint and no undo."), 17, MUTED)
        return Column([Divider(Message("Stars")), Column(goals), note], gap=16, width=376 + self.app.inputs.fit.beside)

    def _rule_off(self) -> Widget:
        """Over the difficulty, where somebody whom a clock puts off will see it."""
        if self.opponent.challenge.clock and self._tour.progress.difficulty is not Difficulty.RELAXED:
            return Divider(Message("Relaxed gives you twice the time"), height=20)
        return Divider(height=20)

    def _controls(self) -> Widget:
        given = self.opponent.challenge.head_start < 0 or self._tour.progress.difficulty is Difficulty.RELAXED
        starts: list[tuple[bool, Text]] = [(False, Message("More if beaten") if given else Message("After a loss"))]
        if offered := self._tour.head_start(self.venue, self.opponent):
            starts = [(False, Message("No, thanks")), (True, counted("{n} point", "{n} points", offered))]
        head_start = Chooser(Message("Head start"), starts, self._take_head_start, self._offer, enabled=bool(offered))
        choosers = Column([difficulty_chooser(self._tour), head_start], gap=15, pad=(0, 12, 0, 0), grow=1)
        label = Message("Play on") if self._half_played else Message("Deal me in")
        deal = Button(label, self._accept, primary=True, first=True, font_size=28, height=70)
        away = self.back_button(NOT_YET, font_size=21, height=48)
        if self.app.inputs.fit.beside > 100:  # a phone has the width, and not the height
            away.grow = deal.grow = 1
            return Row([choosers, Row([away, deal], gap=14, width=560, height=70)], gap=34, pad=(0, 6, 0, 0))
        return Row([choosers, Column([deal, away], gap=14, width=376)], gap=34, pad=(0, 18, 0, 0), height=150)

    def _offer(self, taken: bool) -> None:
        self._take_head_start = taken

    def _turn_to(self, opponent: Opponent) -> None:
        self.app.stack.replace(self, ChallengeCard(self.app, self.venue, opponent, self._play))

    def _accept(self) -> None:
        home = self.opponent
        new = not (self._tour.standing(self.venue, home).last_match or self._tour.in_play(self.venue, home))
        if isinstance(home, HomeGame) and self._lesson and new and not self._sent_to_lesson:
            self.open(LessonOffer(self.app, home, self._teach, self._start))
        else:
            self._start()

    def _teach(self) -> None:
        if isinstance(self.opponent, HomeGame) and self._lesson:
            self._sent_to_lesson = True
            self.app.go(ToHomeLesson(self._lesson, self.venue, self.opponent))

    def _start(self) -> None:
        record = Record.new(self._tour.setup(self.venue, self.opponent, self._take_head_start))
        begun = self._tour.round_under_way(record.setup)
        if not begun:
            ask_to_start_over(self.app, record, self._sit)
        elif self._half_played:
            self._sit(begun)
        else:
            words = Message("{match}. Finish or concede it before your next tour match.", match=summary(begun))
            answers = (Message("Go back"), None), (Message("Continue it"), partial(self._sit, begun))
            self.open(Question(self.app, Message("A knockout round is under way"), words, answers))

    def _sit(self, record: Record) -> None:
        self.close()
        self._play(record)


@dataclass(eq=False)
class _TermList(Widget):
    """The meanings share the largest size at which they all fit. With many terms, only the titles are shown."""

    terms: Sequence[Term]

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return self._column(16).size(canvas, room)

    def arrange(self, canvas: Canvas) -> None:
        columns, (width, height) = map(self._column, (*range(18, 10, -1), 0)), self.rect.size
        run_on = Paragraph(joined(" · ", (term.title for term in self.terms)), 22, GOLD, middle=False, grow=1)
        fitting = (each for each in columns if each.size(canvas, width)[1] <= height + 1)
        self._shown = next(fitting, Column([run_on]))
        self._shown.gap = clamp((height - self._shown.size(canvas, width)[1]) / len(self.terms), 0, 15)
        self._shown.place(canvas, self.rect)

    def draw(self, canvas: Canvas) -> None:
        self._shown.draw(canvas)

    def _column(self, size: int) -> Column:
        rows = []
        for place, term in enumerate(self.terms):
            title = Label(term.title, 22, GOLD if place > 1 else CREAM)
            meaning = Stack([Paragraph(term.meaning, size, MUTED)], pad=(26, 0, 0, 9)) if size else None
            rows.append(Column([Row([Icon(suit_drawing("D", BRASS), 14, width=16), title], gap=10), meaning]))
        return Column(rows)
