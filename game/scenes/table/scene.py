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
from game.play.picture import Picture
from game.play.record import Record
from game.scenes.decor import Decor, Sitter, decor_for, sitters_of
from game.scenes.house import House
from game.scenes.log import MoveLog
from game.scenes.pause import Item, Pause
from game.scenes.question import Question
from game.scenes.result import MatchResult
from game.scenes.rules_card import RulesCard
from game.scenes.score import RoundScoreSheet
from game.scenes.table import aids
from game.scenes.table.curtain import Curtain
from game.scenes.table.picker import Picker
from game.scenes.table.show import Show
from game.scenes.table.tabletop import Tabletop
from game.scenes.table.tools import Tool
from game.ui.actions import Action, AnyKey, Away, Click, Input, Press
from game.ui.canvas import Canvas
from game.ui.scene import Scene


class TableScene(Scene):
    """A subclass may override `keep`, `shown`, `ways_out`, `score` and `result`."""

    guarded = True

    def __init__(
        self, house: House, record: Record, decor: Decor | None = None, sitters: Sequence[Sitter] | None = None
    ) -> None:
        self.house = house
        self.setup = setup = record.setup
        self.director = Director(record, house.thinker, self.keep)
        decor = decor or decor_for(house, setup)
        self.music = decor.music
        viewer = setup.people[0] if len(setup.people) == 1 else None
        open_seats = self.director.watched if setup.open_hands else ()
        self.tabletop = Tabletop(house, self._picture(), sitters or sitters_of(setup, house), decor, viewer, open_seats)
        if setup.round_limit:
            self.tabletop.heading = (
                "One round" if setup.round_limit == 1 else f"To {setup.rules.target} or {setup.round_limit} rounds"
            )
        self.show = Show(self.tabletop, setup.people, self._shown)
        self.picker = Picker(self.tabletop, self._consider)
        self.curtain = Curtain(house) if len(setup.people) > 1 and not setup.open_hands else None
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
        return self.show.busy or self.tabletop.moving or bool(self.curtain and self.curtain.moving)

    @property
    def ready(self) -> int | None:
        """The person who may move now, with nothing left to show."""
        director = self.director
        return None if self.show.busy or director.events or director.commands else director.awaited

    @property
    def screen_due(self) -> bool:
        """Whether the score or the result comes up in the next frame."""
        return self._score_due or self._result_due

    def keep(self, record: Record, match: Match) -> None:
        """Called after every change to the match."""
        self.house.record = record
        self.house.keeper.save(record, match)

    def shown(self, event: Event) -> None:
        """Called when an event has been acted out."""

    def ways_out(self) -> list[Item]:
        """The last entries of the pause menu."""
        concede: list[Item] = [] if self.director.decided else [("Concede", self._ask_to_concede)]
        return [*concede, ("Save and leave", self.close), ("Quit", self.house.quit)]

    def score(self) -> Scene:
        """The screen that ends a round."""
        return RoundScoreSheet(self.house, self.director.record, self.director.match, self.tabletop, self._go_on)

    def result(self) -> Scene:
        """The screen that ends the match."""
        return MatchResult(
            self.house, self.director.record, self.director.match, self.tabletop, self._rematch, self.close
        )

    def close(self) -> None:
        self.house.stack.pop(self)

    def open_log(self) -> None:
        self.house.stack.push(MoveLog(self.house, self.tabletop.picture, self.tabletop.names))

    def open_rules(self) -> None:
        self.house.stack.push(RulesCard(self.house, self.setup.rules, self.setup.round_limit))

    def pause(self) -> None:
        self.picker.handle(Away())
        self.tabletop.room.speech = None
        if self.curtain and self.house.settings.hold_to_peek:
            self._drop_curtain()

    def leave(self) -> None:
        self.director.stop_thinking()
        self.house.record = None

    def handle(self, given: Input) -> None:
        # A click is on what was in sight, wherever hurrying then moves it.
        target = self.picker.target_at(given.at) if isinstance(given, Click) else None
        if isinstance(given, Click | Press | AnyKey):
            self._listen()
            self.show.hurry()
        if self.curtain and self.ready is not None and not self.curtain.lifted and self.curtain.lifts(given):
            self.house.audio.play("flip")
        elif self.curtain and given == Press(Action.PEEK) and self.house.settings.hold_to_peek:
            pass
        elif isinstance(given, Click):
            self.picker.click(target, given.at)
        elif not self.picker.handle(given) and given == Press(Action.BACK):
            self._open_menu()

    def update(self, seconds: float) -> None:
        self._listen()
        self.show.update(seconds)
        self._seat_the_hand(seconds)
        director, table = self.director, self.tabletop
        if not self.show.busy:
            table.room.turn = director.to_move
        self.picker.waiting = self._waiting()
        self.picker.update(marks=not self.show.presenting)
        self._hint.enabled, self._undo.enabled = not self.picker.waiting, director.can_undo
        table.update(seconds)
        if self._result_due:
            self._score_due = self._result_due = False
            self.house.stack.push(self.result())
        elif self._score_due:
            self._score_due = False
            self.house.stack.push(self.score())

    def draw(self, canvas: Canvas) -> None:
        table = self.tabletop
        table.draw(canvas)
        if self.curtain:
            seat = self.ready
            next_up = None if seat is None else (table.names[seat], self.setup.rules.side_of(seat))
            self.curtain.draw(canvas, table.spread.grid.crowded, next_up, self._since_last_turn(seat))
        if not self.picker.waiting:
            aids.draw_prompts(canvas, self.house.inputs, self.picker.choice)
        if self.house.settings.tracker and (near := table.spread.near) is not None:
            aids.draw_tracker(canvas, self.setup.rules, table.picture.unseen(near))
        self.picker.draw(canvas)
        table.draw_over(canvas)

    def _picture(self) -> Picture:
        return Picture.of(self.director.match, self.director.watched)

    def _listen(self) -> None:
        director, choice = self.director, self.picker.choice
        if choice.card or choice.things:  # a late hint must not swap the cards under the player's hand
            director.forget_hint()
        director.update()
        while director.events:
            match news := director.events.popleft():
                case Refused(reason):
                    self.tabletop.note = reason
                    self.house.audio.play("refusal")
                case Hint():
                    self.picker.select(news.move)
                    self.tabletop.note = news.reason
                case Rewound():
                    self.tabletop.reset(self._picture())
                    self.show = Show(self.tabletop, self.setup.people, self._shown)
                    self.picker.clear()
                    self._recap()
                case Conceded():
                    self._result_due = True
                case _:
                    self.show.add(news)

    def _shown(self, event: Event) -> None:
        self._score_due = self._score_due or isinstance(event, RoundScored)
        self.shown(event)

    def _recap(self) -> None:
        for turn in self.tabletop.picture.history[-1:]:
            self.tabletop.recap = words.told(self.tabletop.names[turn.seat], turn)

    def _since_last_turn(self, seat: int | None) -> list[str]:
        told: list[str] = []
        for turn in reversed(self.tabletop.picture.history[-3:]):
            if turn.seat == seat:
                break
            told.insert(0, words.told(self.tabletop.names[turn.seat], turn))
        return told

    def _seat_the_hand(self, seconds: float) -> None:
        """With several people, the near side is lent to whoever's turn it is."""
        spread = self.tabletop.spread
        if self.curtain:
            self.curtain.update(seconds, naming=self.ready is not None)
            if self.curtain.lifted and self.ready is not None:
                spread.near = self.ready
            elif not self.director.commands and not self.director.events:
                self._hide_hand()
        elif self.tabletop.places.viewer is None:
            spread.near = self.ready

    def _drop_curtain(self) -> None:
        if self.curtain:
            self.curtain.drop()
            self._hide_hand()
            self.house.finish_transition()  # a question's fading picture has the hand in it

    def _hide_hand(self) -> None:
        if self.tabletop.spread.near is not None:
            self.tabletop.spread.hide_near_hand()
            self.tabletop.note = ""
            self.director.stop_thinking()
            self.picker.clear()
            self.picker.waiting = self._waiting()
            self.picker.update()

    def _waiting(self) -> str:
        table = self.tabletop
        if self.ready is not None:
            return "" if table.spread.near == self.ready else "Lift the curtain"
        turn = table.room.turn
        return "One moment" if turn is None or turn == table.places.viewer else f"{table.names[turn]}’s turn"

    def _consider(self, move: Move) -> None:
        seat = self.director.awaited
        danger = seat is not None and self.house.settings.warnings and warning(self.director.match.view(seat), move)
        if danger:
            answers = (("Think again", None), ("Play it", partial(self._play, move)))
            self.house.stack.push(Question(self.house, "Are you sure?", danger, answers))
        else:
            self._play(move)

    def _play(self, move: Move) -> None:
        self.picker.clear()
        self._drop_curtain()
        self.director.commands.append(Play(move))

    def _ask_hint(self) -> None:
        if self.ready is not None and self.tabletop.spread.near == self.ready:
            self.picker.clear()
            self.tabletop.note = "Thinking…"
            self.director.commands.append(AskHint())

    def _ask_undo(self) -> None:
        if self.director.can_undo:
            self.house.audio.play("menu-back")
            self.director.commands.append(Undo())
            return
        self.house.audio.play("refusal")
        offered = self.director.undo_offered
        self.house.notices.tell("There is no move to take back" if offered else "Undo is off while hands are hidden")

    def _open_menu(self) -> None:
        self._drop_curtain()
        reading = [("Rules", self.open_rules), ("Move log", self.open_log)]
        self.house.stack.push(Pause(self.house, reading, self.ways_out()))

    def _ask_to_concede(self) -> None:
        sides = sorted({self.setup.rules.side_of(seat) for seat in self.setup.people})
        names = self.tabletop.side_names if len(sides) > 1 else dict.fromkeys(sides, "Concede")
        answers = [(names[side], partial(self._concede, side)) for side in sides]
        heading = "Who concedes?" if len(sides) > 1 else "Concede the match?"
        self.house.stack.push(Question(self.house, heading, "It counts as a loss.", [("Play on", None), *answers]))

    def _concede(self, side: int) -> None:
        self.director.commands.append(Concede(side))
        self.house.stack.pop()

    def _go_on(self) -> None:
        self._result_due = self.director.decided
        self.director.commands.append(Deal())

    def _rematch(self) -> None:
        record, match = self.director.record, self.director.match
        setup = replace(self.setup, first_dealer=(match.first_dealer + 1) % len(self.setup.seats))
        again = Record.new(setup, series=record.series_after(match))
        self.house.stack.replace(self, type(self)(self.house, again, self.tabletop.room.decor, self.tabletop.sitters))
