"""Match setup: the game, the seats, the length and the house rules."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ai import LEVELS, STYLES
from game.engine.games import GAMES
from game.engine.rules import HOUSE_RULES
from game.play import seating, words
from game.play.record import Occasion, Record, Seat, Setup
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.name_entry import NameEntry
from game.scenes.common.old_screen import Page, row
from game.scenes.common.routes import ToRulesCard
from game.scenes.common.start import start_match
from game.scenes.setup.house_rules import HouseRules
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.old_widgets import ON_OFF, Button, Chooser, Option, Widget
from game.ui.ornaments import divider, panel, side_mark
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM, LIGHT_BRASS, MUTED, SIDES

_GAME = FRect(60, 126, 1480, 182)
_SEATS = FRect(60, 326, 1010, 520)
_MATCH = FRect(1088, 326, 452, 396)
_SEATINGS = (
    ((2, False), "Two players"),
    ((3, False), "Three players"),
    ((4, False), "Four players"),
    ((4, True), "Two pairs"),
)
_MOST_HEAD_START = 50


class MatchSetup(Page):
    def __init__(self, app: GameApp, occasion: Occasion) -> None:
        super().__init__(app)
        saves = app.saves
        self._local = occasion is Occasion.LOCAL
        self.heading = "Local players" if self._local else "Quick game"
        last = app.settings.last_local if self._local else app.settings.last_quick
        setup = last or seating.first_setup(occasion, saves.profile)
        self._guests = app.tour.guests()
        setup = seating.brought_up_to_date(setup, saves.profile, saves.profiles)
        # The last match may have been another profile's, with someone whom this one has yet to beat.
        seats = (seating.computer(seat.level) if self._is_stranger(seat) else seat for seat in setup.seats)
        self._change(replace(setup, seats=tuple(seats)))

    def rivals(self) -> list[Seat]:
        """The computer's players who can be seated: the house's, and whoever has been beaten on the tour."""
        return [*map(seating.computer, LEVELS), *self._guests]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rules = self.setup.rules
        for box in (_GAME, _SEATS, _MATCH):
            panel(canvas, box, cut=16)
        canvas.text(rules.game.title, (_GAME.x + 170, _GAME.y + 128), 40, LIGHT_BRASS, Font.DISPLAY, width=280)
        canvas.paragraph(rules.game.blurb, (_GAME.x + 330, _GAME.y + 90, 820, 76), 24, middle=True)
        divider(canvas, (_MATCH.centerx, _MATCH.y + 30), 400, "The match")
        listed = ", ".join(words.house_rules(replace(rules, partners=False))) or "Played by the book"
        canvas.paragraph(listed, (_MATCH.x + 26, _MATCH.y + 310, 400, 72), 18, MUTED, align="centre", middle=True)
        for number, (seat, box) in enumerate(
            zip(seating.told_apart(self.setup).seats, self._seat_boxes(), strict=True)
        ):
            side = rules.side_of(number)
            panel(canvas, box, "plain", SIDES[side], 12)
            token(canvas, self._portraits[number], (box.centerx, box.y + 112), 88, ring=SIDES[side])
            side_mark(canvas, side, (box.x + 24, box.y + 24), 18)
            canvas.text(seat.name, (box.centerx, box.y + 228), 30, CREAM, Font.DISPLAY, width=box.width - 24)
            if seat.is_person and not self._local:
                canvas.text("That’s you", (box.centerx, box.y + 282), 21, BRASS)
            if not seat.is_person:
                about = STYLES[seat.style].blurb if seat.style else LEVELS[seat.level].blurb
                canvas.paragraph(
                    about, (box.x + 12, box.y + 314, box.width - 24, 84), 18, MUTED, align="centre", middle=True
                )
            elif seat.profile:
                canvas.paragraph(
                    "Results count for this profile.",
                    (box.x + 12, box.y + 314, box.width - 24, 84),
                    18,
                    MUTED,
                    align="centre",
                    middle=True,
                )
            canvas.text("HEAD START", (box.centerx, box.bottom - 72), 13, BRASS, tracking=2)

    def _is_stranger(self, seat: Seat) -> bool:
        return not seat.is_person and "/" in seat.face and seat not in self._guests

    def _change(self, setup: Setup) -> None:
        self.setup = setup
        self._portraits = [portrait_of(seat.face, self.app) for seat in seating.told_apart(setup).seats]
        start = Button(FRect(1088, 744, 452, 98), "Deal", self._start, primary=True, size=40, caption=self._summary())
        start.enabled = bool(setup.people)
        self.focus.set([*self._games(), *self._seats(), *self._match(), start, self.back_button()], start)

    def _summary(self) -> str:
        setup = self.setup
        if not setup.people:
            return "One seat at least needs a person"
        length = "one round" if setup.round_limit else f"to {setup.rules.target}"
        return f"{setup.rules.game.title} for {setup.rules.players}, {length}"

    def _games(self) -> Iterator[Widget]:
        for rect, game in zip(
            row((_GAME.x + 24, _GAME.y + 24, _GAME.width - 48, 54), len(GAMES), 12), GAMES.values(), strict=True
        ):
            choose = partial(self._change, seating.with_game(self.setup, game))
            yield Option(rect, game.title, choose, chosen=game is self.setup.rules.game, size=22)
        rect = FRect(_GAME.right - 224, _GAME.y + 102, 200, 54)
        yield Button(
            rect,
            "How to play",
            lambda: self.app.go(ToRulesCard(self.setup.rules, self.setup.round_limit)),
            size=21,
        )

    def _match(self) -> Iterator[Widget]:
        setup, rules = self.setup, self.setup.rules
        rects = [FRect(_MATCH.x + 22, _MATCH.y + 56 + 62 * place, 408, 50) for place in range(4)]
        seats = Chooser(rects[0], "Seats", _SEATINGS, (rules.players, rules.partners), self._reseat, field=250)
        seats.enabled = HOUSE_RULES["players"].offered(rules)
        short, full = seating.short_target(rules), rules.game.target
        lengths = {0: "One round", short: f"Short, to {short}", full: f"Full, to {full}"}
        lengths.setdefault(rules.target, f"To {rules.target}")
        length = 0 if setup.round_limit else rules.target
        yield seats
        yield Chooser(rects[1], "Length", tuple(lengths.items()), length, self._set_length, field=250)
        yield Chooser(
            rects[2],
            "Open hands",
            ON_OFF,
            setup.open_hands,
            lambda on: self._change(replace(setup, open_hands=on)),
            field=250,
        )
        yield Button(
            rects[3].move(0, 6), "House rules", lambda: self.open(HouseRules(self.app, setup, self._change)), size=22
        )

    def _seat_boxes(self) -> list[FRect]:
        players = self.setup.rules.players
        width = min(_SEATS.width - 44, 340 * players)
        return row((_SEATS.centerx - width / 2, _SEATS.y + 22, width, _SEATS.height - 44), players, 14)

    def _seats(self) -> Iterator[Widget]:
        setup, rules = self.setup, self.setup.rules
        for number, (seat, box) in enumerate(zip(setup.seats, self._seat_boxes(), strict=True)):
            rect = FRect(box.x + 12, box.y + 258, box.width - 24, 48)
            if self._local or number:
                yield Chooser(rect, "", self._candidates(number), seat, partial(self._seat, number))
            if seat.is_person and not seat.profile:
                yield Button(rect.move(0, 70).inflate(-40, 0), "Name…", partial(self._name, number), size=20)
            side = rules.side_of(number)
            starts = [
                (points, words.counted(points, "point") if points else "None")
                for points in range(min(_MOST_HEAD_START + 1, rules.target))
            ]
            now = setup.head_starts[side] if setup.head_starts else 0
            yield Chooser(
                FRect(rect.x, box.bottom - 56, rect.width, 44), "", starts, now, partial(self._head_start, side)
            )

    def _candidates(self, number: int) -> list[tuple[Seat, str]]:
        seat, seats = self.setup.seats[number], self.setup.seats
        found = [
            (rival, rival.name if rival in self._guests else LEVELS[rival.level].name)
            for rival in self.rivals()
            if rival == seat or rival not in self._guests or rival not in seats
        ]
        if self._local:
            guest = seat if seat.is_person and not seat.profile else Seat(f"Guest {number + 1}")
            people = (seating.person(profile) for profile in self.app.saves.profiles)
            found = [
                *((each, each.name) for each in people if each == seat or each not in seats),
                (guest, "A guest"),
                *found,
            ]
        return found

    def _seat(self, number: int, seat: Seat) -> None:
        self._change(seating.with_seat(self.setup, number, seat))

    def _name(self, number: int) -> None:
        self.open(
            NameEntry(
                self.app, "Who sits here?", self.setup.seats[number].name, lambda name: self._seat(number, Seat(name))
            )
        )

    def _head_start(self, side: int, points: int) -> None:
        self._change(seating.with_head_start(self.setup, side, points))

    def _reseat(self, seats: tuple[int, bool]) -> None:
        self._change(seating.with_rule(seating.with_rule(self.setup, "players", seats[0]), "partners", seats[1]))

    def _set_length(self, target: int) -> None:
        setup = seating.with_rule(self.setup, "target", target or self.setup.rules.game.target)
        self._change(replace(setup, round_limit=None if target else 1))

    def _start(self) -> None:
        self.app.change_settings(**{"last_local" if self._local else "last_quick": self.setup})
        start_match(self.app, Record.new(seating.told_apart(self.setup)), self)
