"""A match at the table: the director's events go to the show, and the picker's moves go to the director."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ai import Hint
from game.ai.aids import warning
from game.engine import Match, Move
from game.engine.events import Event, RoundScored
from game.play import words
from game.play.director import AskHint, Concede, Conceded, Deal, Director, Play, Refused, Rewound, Undo
from game.play.record import Record
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter, decor_for, sitters_of
from game.scenes.common.old_tools import Tool
from game.scenes.common.pause import MenuItem, Pause
from game.scenes.common.question import Question
from game.scenes.common.routes import ToRulesCard
from game.scenes.table import aids
from game.scenes.table.animator import EventAnimator
from game.scenes.table.curtain import Curtain
from game.scenes.table.log import MoveLog
from game.scenes.table.picker import MovePicker
from game.scenes.table.result import MatchResult
from game.scenes.table.score_sheet import RoundScoreSheet
from game.scenes.table.tabletop import Tabletop
from game.ui.actions import Action, AnyKey, FocusLost, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.scene import Scene


class TableScene(Scene):
    """A subclass may override `keep`, `shown`, `ways_out`, `score` and `result`."""

    guarded = True

    def __init__(
        self, app: GameApp, record: Record, decor: Decor | None = None, sitters: Sequence[Sitter] | None = None
    ) -> None:
        self.app = app
        self.setup = setup = record.setup
        self.director = Director(record, app.thinker, self.keep)
        decor = decor or decor_for(app, setup)
        self.music = decor.music
        viewer = setup.people[0] if len(setup.people) == 1 else None
        open_seats = self.director.watched if setup.open_hands else ()
        self.tabletop = Tabletop(app, self._picture(), sitters or sitters_of(setup, app), decor, viewer, open_seats)
        if setup.round_limit:
            self.tabletop.heading = (
                "One round" if setup.round_limit == 1 else f"To {setup.rules.target} or {setup.round_limit} rounds"
            )
        self.animator = EventAnimator(self.tabletop, setup.people, self._shown)
        self.picker = MovePicker(self.tabletop, self._consider)
        self.curtain = Curtain(app) if len(setup.people) > 1 and not setup.open_hands else None
        self._hint = Tool(FRect(1304, 22, 84, 50), "Hint", self._ask_hint, shortcut=Action.HINT)
        self._undo = Tool(FRect(1396, 22, 86, 50), "Undo", self._ask_undo, shortcut=Action.UNDO)
        self.picker.others = (
            self._hint,
            self._undo,
            Tool(FRect(1490, 22, 86, 50), "Menu", self._open_menu, shortcut=Action.MENU),
            Tool(FRect(24, 94, 84, 50), "Log", self.open_log, shortcut=Action.LOG),
            Tool(FRect(116, 94, 84, 50), "Rules", self.open_rules),
        )
        self._score_due = bool(self.director.match.results) and not self.director.match.in_round
        self._result_due = False
        if not record.rounds:
            self.director.commands.append(Deal())
        self._recap()

    @property
    def moving(self) -> bool:
        return self.animator.busy or self.tabletop.moving or bool(self.curtain and self.curtain.moving)

    @property
    def ready(self) -> int | None:
        """The person who may move now, with nothing left to show."""
        director = self.director
        return None if self.animator.busy or director.events or director.commands else director.awaited

    @property
    def screen_due(self) -> bool:
        """Whether the score or the result comes up in the next frame."""
        return self._score_due or self._result_due

    def keep(self, record: Record, match: Match) -> None:
        """Called after every change to the match."""
        self.app.record = record
        self.app.saves.save(record, match)

    def shown(self, event: Event) -> None:
        """Called when an event has been acted out."""

    def ways_out(self) -> list[MenuItem]:
        """The last entries of the pause menu."""
        concede: list[MenuItem] = [] if self.director.decided else [("Concede", self._ask_to_concede)]  # type: ignore[list-item, unused-ignore]
        return [*concede, ("Save and leave", self.close), ("Quit", self.app.quit)]  # type: ignore[list-item, unused-ignore]

    def score(self) -> Scene:
        """The screen that ends a round."""
        return RoundScoreSheet(self.app, self.director.record, self.director.match, self.tabletop, self._go_on)

    def result(self) -> Scene:
        """The screen that ends the match."""
        return MatchResult(
            self.app, self.director.record, self.director.match, self.tabletop, self._rematch, self.close
        )

    def close(self) -> None:
        self.app.stack.pop(self)

    def open_log(self) -> None:
        self.app.stack.push(MoveLog(self.app, self.tabletop.shown_round, self.tabletop.names))

    def open_rules(self) -> None:
        self.app.go(ToRulesCard(self.setup.rules, self.setup.round_limit))

    def pause(self) -> None:
        self.picker.handle(FocusLost())
        self.tabletop.room.speech = None
        if self.curtain and self.app.settings.hold_to_peek:
            self._drop_curtain()

    def leave(self) -> None:
        self.director.stop_thinking()
        self.app.record = None

    def handle(self, given: Input) -> None:
        # A click is on what was in sight, wherever hurrying then moves it.
        target = self.picker.target_at(given.at) if isinstance(given, PointerDown) else None
        if isinstance(given, PointerDown | Press | AnyKey):
            self._listen()
            self.animator.hurry()
        if self.curtain and self.ready is not None and not self.curtain.lifted and self.curtain.lifts(given):
            self.app.audio.play("flip")
        elif self.curtain and given == Press(Action.PEEK) and self.app.settings.hold_to_peek:
            pass
        elif isinstance(given, PointerDown):
            self.picker.click(target, given.at)
        elif not self.picker.handle(given) and given == Press(Action.BACK):
            self._open_menu()

    def update(self, seconds: float) -> None:
        self._listen()
        self.animator.update(seconds)
        self._seat_the_hand(seconds)
        director, table = self.director, self.tabletop
        if not self.animator.busy:
            table.room.turn = director.to_move
        self.picker.waiting = self._waiting()
        self.picker.update(marks=not self.animator.presenting)
        self._hint.enabled, self._undo.enabled = not self.picker.waiting, director.can_undo
        table.update(seconds)
        if self._result_due:
            self._score_due = self._result_due = False
            self.app.stack.push(self.result())
        elif self._score_due:
            self._score_due = False
            self.app.stack.push(self.score())

    def draw(self, canvas: Canvas) -> None:
        table = self.tabletop
        table.draw(canvas)
        if self.curtain:
            seat = self.ready
            next_up = None if seat is None else (table.names[seat], self.setup.rules.side_of(seat))
            self.curtain.draw(canvas, table.card_layer.grid.crowded, next_up, self._since_last_turn(seat))
        if not self.picker.waiting:
            aids.draw_prompts(canvas, self.app.inputs, self.picker.choice)
        if self.app.settings.tracker and (near := table.card_layer.near) is not None:
            aids.draw_tracker(canvas, self.setup.rules, table.shown_round.unseen(near))
        self.picker.draw(canvas)
        table.draw_over(canvas)

    def _picture(self) -> ShownRound:
        return ShownRound.of(self.director.match, self.director.watched)

    def _listen(self) -> None:
        director, choice = self.director, self.picker.choice
        if choice.card or choice.things:  # a late hint must not swap the cards under the player's hand
            director.forget_hint()
        director.update()
        while director.events:
            match news := director.events.popleft():
                case Refused(reason):
                    self.tabletop.note = reason
                    self.app.audio.play("refusal")
                case Hint():
                    self.picker.select(news.move)
                    self.tabletop.note = news.reason
                case Rewound():
                    self.tabletop.reset(self._picture())
                    self.animator = EventAnimator(self.tabletop, self.setup.people, self._shown)
                    self.picker.clear()
                    self._recap()
                case Conceded():
                    self._result_due = True
                case _:
                    self.animator.add(news)

    def _shown(self, event: Event) -> None:
        self._score_due = self._score_due or isinstance(event, RoundScored)
        self.shown(event)

    def _recap(self) -> None:
        for turn in self.tabletop.shown_round.history[-1:]:
            self.tabletop.recap = words.told(self.tabletop.names[turn.seat], turn)

    def _since_last_turn(self, seat: int | None) -> list[str]:
        told: list[str] = []
        for turn in reversed(self.tabletop.shown_round.history[-3:]):
            if turn.seat == seat:
                break
            told.insert(0, words.told(self.tabletop.names[turn.seat], turn))
        return told

    def _seat_the_hand(self, seconds: float) -> None:
        """With several people, the near side is lent to whoever's turn it is."""
        card_layer = self.tabletop.card_layer
        if self.curtain:
            self.curtain.update(seconds, naming=self.ready is not None)
            if self.curtain.lifted and self.ready is not None:
                card_layer.near = self.ready
            elif not self.director.commands and not self.director.events:
                self._hide_hand()
        elif self.tabletop.places.viewer is None:
            card_layer.near = self.ready

    def _drop_curtain(self) -> None:
        if self.curtain:
            self.curtain.drop()
            self._hide_hand()
            self.app.finish_transition()  # a question's fading picture has the hand in it

    def _hide_hand(self) -> None:
        if self.tabletop.card_layer.near is not None:
            self.tabletop.card_layer.hide_near_hand()
            self.tabletop.note = ""
            self.director.stop_thinking()
            self.picker.clear()
            self.picker.waiting = self._waiting()
            self.picker.update()

    def _waiting(self) -> str:
        table = self.tabletop
        if self.ready is not None:
            return "" if table.card_layer.near == self.ready else "Lift the curtain"
        turn = table.room.turn
        return "One moment" if turn is None or turn == table.places.viewer else f"{table.names[turn]}’s turn"

    def _consider(self, move: Move) -> None:
        seat = self.director.awaited
        danger = seat is not None and self.app.settings.warnings and warning(self.director.match.view(seat), move)
        if danger:
            answers = (("Think again", None), ("Play it", partial(self._play, move)))
            self.app.stack.push(Question(self.app, "Are you sure?", danger, answers))  # type: ignore[arg-type, unused-ignore]
        else:
            self._play(move)

    def _play(self, move: Move) -> None:
        self.picker.clear()
        self._drop_curtain()
        self.director.commands.append(Play(move))

    def _ask_hint(self) -> None:
        if self.ready is not None and self.tabletop.card_layer.near == self.ready:
            self.picker.clear()
            self.tabletop.note = "Thinking…"
            self.director.commands.append(AskHint())

    def _ask_undo(self) -> None:
        if self.director.can_undo:
            self.app.audio.play("menu-back")
            self.director.commands.append(Undo())
            return
        self.app.audio.play("refusal")
        offered = self.director.undo_offered
        self.app.notices.tell("There is no move to take back" if offered else "Undo is off while hands are hidden")  # type: ignore[arg-type, unused-ignore]

    def _open_menu(self) -> None:
        self._drop_curtain()
        reading = [("Rules", self.open_rules), ("Move log", self.open_log)]
        self.app.stack.push(Pause(self.app, reading, self.ways_out()))  # type: ignore[arg-type, unused-ignore]

    def _ask_to_concede(self) -> None:
        sides = sorted({self.setup.rules.side_of(seat) for seat in self.setup.people})
        names = self.tabletop.side_names if len(sides) > 1 else dict.fromkeys(sides, "Concede")
        answers = [(names[side], partial(self._concede, side)) for side in sides]
        heading = "Who concedes?" if len(sides) > 1 else "Concede the match?"
        self.app.stack.push(Question(self.app, heading, "It counts as a loss.", [("Play on", None), *answers]))  # type: ignore[arg-type, list-item, unused-ignore]

    def _concede(self, side: int) -> None:
        self.director.commands.append(Concede(side))
        self.app.stack.pop()

    def _go_on(self) -> None:
        self._result_due = self.director.decided
        self.director.commands.append(Deal())

    def _rematch(self) -> None:
        record, match = self.director.record, self.director.match
        setup = replace(self.setup, first_dealer=(match.first_dealer + 1) % len(self.setup.seats))
        again = Record.new(setup, series=record.series_after(match))
        self.app.stack.replace(self, type(self)(self.app, again, self.tabletop.room.decor, self.tabletop.sitters))
