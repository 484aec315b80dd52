"""The first match: one round against the gentlest opponent, with the teacher at the pupil's shoulder."""

from collections.abc import Iterable, Sequence

from game.engine import Rules
from game.play import seating
from game.play.lessons import progress
from game.play.lessons.coaching import Coach
from game.play.lessons.lesson import PUPIL
from game.play.record import Record, Setup
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor
from game.scenes.common.dialogues import MenuItem
from game.scenes.common.routes import To
from game.scenes.learn.teacher import VERA, VOICE
from game.scenes.table.modes import PracticeMode
from game.scenes.table.result import MatchResult
from game.scenes.table.score_sheet import ScoreSheet, Way
from game.text import BLANK, Message
from game.ui.widgets import Anchor, Column, Portrait, SpeechBubble, Tag, Widget

FIRST_MATCH = Message("First match")
TO_LONDON = Message("On to London")
OPPONENT = seating.computer(1)


class FirstMatchMode(PracticeMode):
    way_back = Message("Back to the lessons")

    def __init__(self, app: GameApp, seed: int | None = None) -> None:
        setup = Setup(Rules.of("classic"), (seating.person(app.saves.profile), OPPONENT), round_limit=1)
        super().__init__(app, Record.new(setup, seed), Decor(FIRST_MATCH))
        self.speech = BLANK
        greeting = Message(
            "One round against {name}: most points wins. I’ll watch, and hints are free.", name=self.sitters[1].name
        )
        self._coach = Coach(greeting)

    def again(self) -> None:
        self.switch_to(FirstMatchMode(self.app))

    def ways_out(self) -> Sequence[MenuItem]:
        return (Message("Skip to London"), self._go_to_london), *super().ways_out()

    def update(self, seconds: float) -> None:
        """A remark stays for as long as the position that it is about."""
        super().update(seconds)
        before = self.speech
        self.speech = BLANK if self.table.ready is None else self._coach.remark(self.director.match.view(PUPIL))
        if self.speech and not before:
            self.app.audio.voice(VOICE)

    def state(self) -> object:
        return super().state(), self.speech

    def widgets(self) -> Iterable[Widget]:
        yield from super().widgets()
        face = Portrait(VERA.portrait, 48, "pleased" if self.speech else "calm")
        yield Anchor("midtop", (1226, 214), Column([face, Tag(VERA.name, 17)], gap=2, align="centre"))
        if self.speech:
            tail = (222, 54), (276, 96), (264, 54)
            yield Anchor(
                "topleft", (912, 82), SpeechBubble(self.speech, 22, pad=(16, 8), tail=tail, width=378, height=120)
            )

    def round_over(self) -> None:
        progress.finish_first_match(self.app.saves)
        won = self.director.match.winner == PUPIL
        told = (
            Message("Well played! You are ready for the Grand Tour, which starts in London.")
            if won
            else Message("Now you have played a whole round. The Grand Tour starts gently, in London.")
        )
        self.table.open(
            ScoreSheet(self.table, Message("The count"), told, [Way(Message("See the result"), self.match_over)])
        )

    def match_over(self) -> None:
        director, onward = self.director, Way(TO_LONDON, self._go_to_london)
        result = MatchResult(self.table.tabletop, director.record, director.match, self.again, self.table.close, onward)
        self.app.stack.replace(self.app.stack.top, result)

    def _go_to_london(self) -> None:
        self.app.go(To.FIRST_STOP, instead_of=self.table)
