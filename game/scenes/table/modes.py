"""The modes that play a `Record`: a match that is kept, and practice that is not."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.ai.aids import warning
from game.engine import Match, Move
from game.play import narration, words
from game.play.director import AskHint, Concede, Deal, MatchDirector
from game.play.record import Record
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, decor_for, sitters_of
from game.scenes.common.dialogues import MenuItem, Pause, Question, quit_items
from game.scenes.common.routes import ToReview, ToRulesCard
from game.scenes.table.billing import Billing
from game.scenes.table.clock import MatchClock
from game.scenes.table.curtain import Curtain, OpenHands
from game.scenes.table.own_pads import OwnPads
from game.scenes.table.result import MatchResult
from game.scenes.table.scene import THINKING, Mode, TableScene
from game.scenes.table.score_sheet import ScoreSheet, Way
from game.scenes.table.talk import TableTalk
from game.scenes.table.turns import TurnMode
from game.text import BLANK, Message, Text
from game.ui.actions import Action
from game.ui.motion import FOREVER
from game.ui.widgets import Hotspot, Row, Tool, Widget


class RecordMode(TurnMode):
    """People and computers play on from a record, with hints, undo and the pause menu."""

    director: MatchDirector
    aided = True  # whether it has Hint and Undo; a slip can be taken back without them

    def __init__(
        self, app: GameApp, record: Record, decor: Decor | None = None, director: type[MatchDirector] = MatchDirector
    ) -> None:
        app.opening = record
        self.setup = setup = record.setup
        alone = setup.people[0] if len(setup.people) == 1 else None
        running = director(record, app.thinker, self.keep)
        super().__init__(app, running, decor or decor_for(app, setup), sitters_of(app, setup), alone)
        self.heading = words.length(setup.rules, setup.round_limit)
        self.open_seats = running.watched if setup.open_hands else ()
        self.pads = OwnPads(app, running) if alone is None else None
        self.curtain = Curtain(running, self.pads) if self.pads and not setup.open_hands else None
        self.overlays = (self.curtain or OpenHands(), self.pads) if self.pads else ()

    def shown_record(self) -> Record:
        return self.director.record

    def spend_clean_win(self, action: Callable[[], None]) -> None:
        """A hint or an undo has been asked for."""
        action()

    def keep(self, record: Record, match: Match) -> None:
        """Called after every change to the match."""

    def reading(self) -> Sequence[MenuItem]:
        """The pause menu's entries before Settings."""
        return (Message("Rules"), self._open_rules), (Message("Move log"), self.open_log)

    def ways_out(self) -> Sequence[MenuItem]:
        """The pause menu's entries between Settings and Quit."""
        raise NotImplementedError

    def enter(self) -> None:
        if not self.director.record.rounds:
            self.director.commands.append(Deal())

    def direct(self) -> None:
        self.director.forces = not self.app.settings.confirm_moves
        super().direct()

    def update(self, seconds: float) -> None:
        if 0 < (self.setup.round_limit or 0) < self.table.tabletop.shown_round.round_number:
            self.heading = Message("Play-off")
        # Instant speed skips the pause after a move, which without Undo is the only chance to take back a slip.
        super().update(seconds if self.aided else min(seconds, FOREVER / 2))

    def state(self) -> object:
        return super().state(), self.director.can_undo, self.heading

    def tools(self) -> Iterable[Widget]:
        hint, undo = not self.table.picker.waiting, self.director.can_undo
        if self.aided:
            yield Tool(Message("Hint"), self._ask_hint, shortcut=Action.HINT, enabled=hint, on_refusal=self._ask_hint)
            yield Tool(Message("Undo"), self.undo, shortcut=Action.UNDO, enabled=undo, on_refusal=self.undo)
        else:
            yield Hotspot(Message("Take back"), self.undo, shortcut=Action.UNDO, width=0)  # unseen, for the key alone
            yield Widget(grow=1)
        yield Tool(Message("Menu"), self.back, shortcut=Action.MENU)

    def corner(self) -> Iterable[Widget]:
        log = Tool(Message("Log"), self.open_log, shortcut=Action.LOG)
        yield Row([log, Tool(Message("Rules"), self._open_rules)], gap=8)

    def consider(self, move: Move) -> None:
        seat = self.director.awaited
        if (
            seat is not None
            and self.app.settings.warnings
            and (danger := warning(self.director.match.view(seat), move))
        ):
            answers = (Message("Think again"), None), (Message("Play it"), partial(self.table.play, move))
            self.table.open(Question(self.app, Message("Are you sure?"), danger, answers, plays=True))
        else:
            self.table.play(move)

    def back(self) -> None:
        self.table.conceal()
        before = [*self.reading(), *(self.pads.menu_items() if self.pads else ())]
        self.table.open(Pause(self.app, before, [*self.ways_out(), *quit_items(self.app)]))
        if self.curtain:
            self.app.presenter.cut()  # the table's fading picture has the hand in it

    def how_to_take_back(self) -> Text:
        if self.pads and (mover := self.director.last_mover) is not None:
            theirs = self.pads.reservation_for(mover)
            if theirs != self.app.inputs.reservation:
                return self.app.inputs.label_for(Action.UNDO, theirs)
        return super().how_to_take_back()

    def switch_to(self, mode: Mode) -> None:
        self.app.stack.replace(self.table, TableScene(mode))

    def _open_rules(self) -> None:
        self.app.go(ToRulesCard(self.setup.rules, self.setup.round_limit))

    def _ask_hint(self) -> None:
        def ask() -> None:
            self.table.picker.clear()
            self.table.picker.stirred = False
            self.table.tabletop.note = THINKING
            self.director.commands.append(AskHint())

        if not (self.waiting() or self.forced):
            self.spend_clean_win(ask)

    def undo(self) -> None:
        anothers = self.director.can_undo and self.pads is not None and not self.pads.may_undo
        self.app.audio.play("menu-back" if self.director.can_undo and not anothers else "refusal")
        if anothers:
            self.app.notices.tell(Message("Only whoever made a move can take it back"))
        elif self.director.in_grace:
            super().undo()
        elif self.director.can_undo:
            self.spend_clean_win(super().undo)
        elif not self.aided:
            self.app.notices.tell(Message("In this match, a move can be taken back only at once"))
        elif self.director.undo_offered:
            self.app.notices.tell(Message("There is no move to take back"))
        else:
            self.app.notices.tell(Message("Undo is off while hands are hidden"))


class PracticeMode(RecordMode):
    """It touches no save and no statistics, and `round_over` must never lead on to another round."""

    way_back = BLANK

    def again(self) -> None:
        raise NotImplementedError

    def ways_out(self) -> Sequence[MenuItem]:
        return (Message("Start again"), self.again), (self.way_back, self.table.close)


class MatchMode(RecordMode):
    """A match that is saved at every move, and counts."""

    def __init__(
        self, app: GameApp, record: Record, met_before: bool = False, director: type[MatchDirector] = MatchDirector
    ) -> None:
        super().__init__(app, record, director=director)
        self.talk = TableTalk(app, record, met_before)
        self.overlays = (*self.overlays, self.talk, *[MatchClock(self.director)] * bool(record.setup.clock))
        if self.pads and not record.rounds:
            self.overlays = (*self.overlays, Billing(app.saves, record.setup))

    def keep(self, record: Record, match: Match) -> None:
        self.app.saves.save(record, match)

    def enter(self) -> None:
        super().enter()
        match = self.director.match
        if match.results and not match.in_round:
            self.table.due = self.round_over

    def ways_out(self) -> Sequence[MenuItem]:
        leave = Message("Save and leave"), self.table.close
        return [leave] if self.director.decided else [(Message("Concede"), self._ask_to_concede), leave]

    def cost_of_conceding(self) -> Text:
        return Message("It counts as a loss, and an unfinished round scores nothing.")

    def round_over(self) -> None:
        record, match = self.director.record, self.director.match
        ways = (
            Way(Message("See the result") if self.director.decided else Message("Next round"), self._go_on),
            Way(Message("Review the round"), partial(self.app.go, ToReview(record, match.round_number)), Action.HINT),
        )
        heading, standing = (
            Message("Round {number}", number=match.round_number),
            narration.standing(match, self.table.tabletop.sides),
        )
        self.table.open(ScoreSheet(self.table, heading, standing, ways))

    def match_over(self) -> None:
        director = self.director
        self.table.open(
            MatchResult(self.table.tabletop, director.record, director.match, self._rematch, self.table.close)
        )

    def _go_on(self) -> None:
        self.app.stack.pop()
        self.table.due = self.match_over if self.director.decided else None
        self.director.commands.append(Deal())

    def _ask_to_concede(self) -> None:
        sides = sorted({self.setup.rules.side_of(seat) for seat in self.setup.people})
        several, names = len(sides) > 1, self.table.tabletop.sides
        answers = [
            (names[side].name if several else Message("Concede"), partial(self._concede, side)) for side in sides
        ]
        heading = Message("Who concedes?") if several else Message("Concede the match?")
        self.table.open(Question(self.app, heading, self.cost_of_conceding(), [(Message("Play on"), None), *answers]))

    def _concede(self, side: int) -> None:
        self.director.commands.append(Concede(side))
        self.app.stack.pop()

    def _rematch(self) -> None:
        record, match = self.director.record, self.director.match
        setup = replace(self.setup, first_dealer=(match.first_dealer + 1) % len(self.setup.seats))
        self.switch_to(MatchMode(self.app, Record.new(setup, series=record.series_after(match))))
