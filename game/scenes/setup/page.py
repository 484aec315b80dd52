"""Match setup: the game, the seats, the length and the house rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.ai import LEVELS
from game.ai.levels import blurb_of
from game.engine.games import Game
from game.engine.house_rules import HOUSE_RULES
from game.play import seating
from game.play.display_names import seat_name
from game.play.draft import Draft
from game.play.formats.rule_sets import read_sets
from game.play.pad_claims import claimants
from game.play.record import Occasion, Record, Seat, Setup
from game.play.rule_choices import in_effect
from game.play.rule_sets import one_in_force
from game.play.seating import Seating
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_for, portrait_of
from game.scenes.common.face_picker import FacePicker
from game.scenes.common.name_entry import NameEntry
from game.scenes.common.pad_claiming import claim_button, pad_badge
from game.scenes.common.routes import ToRulesCard
from game.scenes.common.screen import Page
from game.scenes.common.start import occasion_name, start_match
from game.scenes.setup import games, rooms
from game.scenes.setup.house_rules import HouseRules
from game.scenes.setup.saved_rules import listed
from game.text import Message, Text, counted, in_context
from game.ui.canvas import Canvas
from game.ui.ornaments import side_mark
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM, GOLD, MUTED, SIDES, Font
from game.ui.widgets import (
    ON_OFF,
    Button,
    Chooser,
    Column,
    Label,
    Painted,
    Panel,
    PanelButton,
    Paragraph,
    Row,
    Widget,
)

_SEATINGS = (
    ((2, False), Message("Two players")),
    ((3, False), Message("Three players")),
    ((4, False), Message("Four players")),
    ((4, True), Message("Two pairs")),
)
_HOUSE_RULES = Message("House rules")
_MOST_HEAD_START = 50
_ABOUT_HEIGHT = 90


class MatchSetup(Page):
    def __init__(self, app: GameApp, occasion: Occasion) -> None:
        super().__init__(app)
        saves = app.saves
        self.heading, self._local = occasion_name(occasion), occasion is Occasion.LOCAL
        self._beaten = app.tour.guests()
        last = app.settings.last_local if self._local else app.settings.last_quick
        setup = last or seating.first_setup(occasion, saves.profile, app.games.get(app.language.quick_game))
        setup = seating.brought_up_to_date(setup, saves.profile, saves.profiles)
        # The last match may have been another profile's, with someone whom this one has yet to beat.
        known = (*self._beaten, *(seat for seat in setup.seats if seat.is_person))
        seats = (seat if seat in known else seating.computer(seat.level) for seat in setup.seats)
        venue = setup.venue if rooms.on_offer(app, setup.venue) else ""
        self._redraft(Draft.of(replace(setup, seats=tuple(seats), venue=venue)))

    @property
    def game(self) -> Game:
        return self.setup.rules.game

    def content(self) -> Widget:
        players = self.setup.rules.players
        seats = Row(map(self._seat_panel, range(players)), gap=14, max_width=340 * players, grow=1)
        right = Column([self._match_panel(), self._deal_button()], gap=16, pad=(0, 0, 0, 4), width=452)
        below = Row([Panel([seats], pad=18, cut=16, grow=1), right], gap=18, grow=1)
        return Column([self._game_panel(), below], gap=14)

    def corner(self) -> Widget:
        return rooms.room_button(self.app, self._decor, self.setup.venue, self._set_venue)

    def state(self) -> object:
        return self._described.name, self._draft, self.app.inputs.pads

    @property
    def _described(self) -> Game:
        """Keys and pads read about a game on the way to it. A pointer crosses games that it does not mean."""
        option = self.focus.current
        return option.game if isinstance(option, games.GameOption) and not self.focus.by_pointer else self.game

    def _game_panel(self) -> Widget:
        explain = partial(self.app.go, ToRulesCard(in_effect(self.setup.rules), self.setup.round_limit))
        button = Button(Message("How to play"), explain, font_size=21, min_width=200, height=52)
        items = games.families(self.app.games.values(), self.game, self._set_game), games.about(self._described, button)
        return Panel(items, gap=12, pad=(22, 18, 22, 18), cut=16)

    def _match_panel(self) -> Widget:
        setup, rules = self.setup, self.setup.rules
        short, full = seating.short_target(rules), rules.game.ending.target
        lengths = {
            0: Message("One round"),
            short: Message("Short, to {target}", target=short),
            full: Message("Full, to {target}", target=full),
        }
        lengths.setdefault(rules.target, Message("To {target}", target=rules.target))
        seats, reseatable = (rules.players, rules.partners), HOUSE_RULES["players"].offered(rules)
        length = 0 if setup.round_limit else rules.target
        chooser = partial(Chooser, field=250, height=46)
        items = (
            chooser(Message("Seats"), _seatings(rules.game), seats, self._reseat, enabled=reseatable),
            chooser(Message("Length"), tuple(lengths.items()), length, self._set_length),
            chooser(Message("Open hands"), ON_OFF, setup.open_hands, self._set_open_hands),
            PanelButton(_HOUSE_RULES, self._open_house_rules, build=self._house_rules_face, grow=1),
        )
        return Panel(items, heading=Message("The match"), gap=8, pad=(22, 14, 22, 20), cut=16, grow=1)

    def _house_rules_face(self, focused: bool) -> Widget:
        said: Widget = Paragraph(listed(self.setup.rules, 3), 17, MUTED, align="centre", max_height=44)
        if self._named:
            said = Label(self._named.name, 24, GOLD, Font.DISPLAY)
        title = Label(_HOUSE_RULES, 22, GOLD if focused else CREAM, height=30)
        return Column([title, said], pad=(16, 4), justify="centre")

    def _deal_button(self) -> Widget:
        setup, rules = self.setup, self.setup.rules
        game, players = rules.game.title, rules.players
        if not setup.people:
            caption = Message("One seat at least needs a person")
        elif setup.round_limit:
            caption = Message("{game} for {players}, one round", game=game, players=players)
        else:
            caption = Message("{game} for {players}, to {target}", game=game, players=players, target=rules.target)
        deal = partial(Button, in_context("verb", "Deal"), self._start, primary=True, first=True, font_size=40)
        return deal(caption=caption, enabled=bool(setup.people), height=94)

    def _seat_panel(self, number: int) -> Widget:
        seat, side = self.setup.seats[number], self.setup.rules.side_of(number)
        name, portrait = seat_name(self._seated.seats[number]), portrait_of(self._seated.seats[number].face, self.app)
        has_pad = self._pad_of(number) is not None

        def paint_face(canvas: Canvas, area: FRect) -> None:
            radius = min(88, area.height / 2 - 4)
            token(canvas, portrait, area.center, radius, ring=SIDES[side])
            side_mark(canvas, side, (area.x + 12, area.y + 10), 18)
            if has_pad:
                canvas.picture(pad_badge(SIDES[side]), (area.centerx + radius, area.bottom - 28), 52)

        who: Widget = Label(Message("That’s you"), 21, BRASS, height=44)
        if self._local or number:
            label, change = Message("Seat {number}", number=number + 1), partial(self._seat, number)
            who = Chooser(label, self._candidates(number), seat, change, field=None, height=44)
        head_start = self._head_start_chooser(side)
        items = (
            Painted(paint_face, grow=1),
            Label(name, 30, CREAM, Font.DISPLAY, height=38),
            who,
            self._own_choices(number) if seat.is_person else _about(seat, self.game),
            Label.capitals(head_start.label, 13),
            head_start,
        )
        return Panel(items, finish="plain", line=SIDES[side], cut=12, gap=3, pad=(12, 14, 12, 12), grow=1)

    def _own_choices(self, number: int) -> Widget:
        """A person's name, face and pad."""
        guest, small = not self.setup.seats[number].profile, partial(Button, font_size=19, grow=1, minor=True)
        name = small(Message("Name…"), partial(self._ask_for_name, number)) if guest else None
        face = small(Message("Face…"), partial(self._ask_for_face, number))
        said = Message("Results go by this name.") if guest else Message("Results count for this profile.")
        below: Widget = Paragraph(said, 16, MUTED, align="centre", height=40)
        if len(self.setup.people) > 1 and self.app.inputs.pads:
            below = claim_button(self.app, claimants(self.setup)[number], font_size=19, height=40, minor=True)
        return Column([Row([name, face], gap=4, height=40), below], gap=4, pad=(0, 2, 0, 4), height=_ABOUT_HEIGHT)

    def _pad_of(self, number: int) -> int | None:
        people = claimants(self.setup)
        return self.app.claims.pad_of(people[number]) if number in people and len(people) > 1 else None

    def _head_start_chooser(self, side: int) -> Chooser[int]:
        setup = self.setup
        starts = range(1, min(_MOST_HEAD_START + 1, setup.rules.target))
        options = [(0, in_context("head start", "None")), *((n, counted("{n} point", "{n} points", n)) for n in starts)]
        now, change = setup.head_starts[side] if setup.head_starts else 0, partial(self._set_head_start, side)
        return Chooser(Message("Head start"), options, now, change, field=None, height=44)

    def _candidates(self, number: int) -> list[tuple[Seat, Text]]:
        """Only the house's players may sit in two places."""
        seat, seats = self.setup.seats[number], self.setup.seats

        def free(people: list[Seat]) -> list[tuple[Seat, Text]]:
            return [(each, seat_name(each)) for each in people if each == seat or each not in seats]

        computers = [*((seating.computer(level), LEVELS[level].name) for level in LEVELS), *free(self._beaten)]
        if not self._local:
            return computers
        guest = seat if seat.is_person and not seat.profile else Seat(f"Guest {number + 1}")
        return [*free([*map(seating.person, self.app.saves.profiles)]), (guest, Message("A guest")), *computers]

    def _change(self, setup: Setup) -> None:
        self._redraft(self._draft.changed(setup))

    def _redraft(self, draft: Draft) -> None:
        self._draft, self.setup = draft, draft.setup
        self._seated = seating.with_faces(seating.told_apart(self.setup), self.app.saves.profiles)
        self._decor = decor_for(self.app, self.setup)
        self.resume()

    def resume(self) -> None:
        self._named = one_in_force(read_sets(self.app.settings.rule_sets), self.setup.rules, self._draft.set_key)

    def _set_game(self, game: Game) -> None:
        self._redraft(self._draft.in_game(game, read_sets(self.app.settings.rule_sets)))

    def _seat(self, number: int, seat: Seat) -> None:
        self._change(seating.with_seat(self.setup, number, seat))

    def _ask_for_name(self, number: int) -> None:
        old = self.setup.seats[number].name
        self.open(NameEntry(self.app, Message("Who sits here?"), old, partial(self._rename, number)))

    def _rename(self, number: int, name: str) -> None:
        """A guest's pad stays theirs."""
        pad = self._pad_of(number)
        self._alter(number, name=name)
        if pad is not None:
            self.app.claims.claim(claimants(self.setup)[number], pad)

    def _ask_for_face(self, number: int) -> None:
        seats, wear = self._seated.seats, partial(self._wear, number)
        taken = {seats[other].face for other in self.setup.people if other != number}
        heading = Message("A face for {name}", name=seat_name(seats[number]))
        self.open(FacePicker(self.app, heading, seats[number].face, wear, taken, seats[number].profile))

    def _wear(self, number: int, face: str) -> None:
        """A profile keeps its face everywhere, and a guest at this table."""
        if profile := self.setup.seats[number].profile:
            self.app.saves.set_face(profile, face)
            self._redraft(self._draft)
        else:
            self._alter(number, face=face)

    def _alter(self, number: int, **changes: Any) -> None:
        self._seat(number, replace(self.setup.seats[number], **changes))

    def _set_head_start(self, side: int, points: int) -> None:
        self._change(seating.with_head_start(self.setup, side, points))

    def _reseat(self, seats: Seating) -> None:
        self._redraft(self._draft.reseated(seats))

    def _set_length(self, target: int) -> None:
        setup = seating.with_rule(self.setup, "target", target or self.setup.rules.game.ending.target)
        self._change(replace(setup, round_limit=None if target else 1))

    def _set_venue(self, venue: str) -> None:
        self._change(replace(self.setup, venue=venue))

    def _set_open_hands(self, on: bool) -> None:
        self._change(replace(self.setup, open_hands=on))

    def _open_house_rules(self) -> None:
        self.open(HouseRules(self.app, self._draft, self._redraft))

    def _start(self) -> None:
        setup = replace(self.setup, rules=in_effect(self.setup.rules))
        self.app.change_settings(**{"last_local" if self._local else "last_quick": setup})
        start_match(self.app, Record.new(replace(self._seated, rules=setup.rules)), self)


def _seatings(game: Game) -> list[tuple[Seating, Text]]:
    two, three, four, pairs = _SEATINGS
    return [two, three, pairs, four] if game.played_in_pairs else [two, three, four, pairs]


def _about(computer: Seat, game: Game) -> Widget:
    blurb = blurb_of(computer.level, computer.style, game.building.has_builds)
    return Paragraph(blurb, 18, MUTED, align="centre", height=_ABOUT_HEIGHT)
