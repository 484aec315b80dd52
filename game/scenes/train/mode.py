"""A table on the train."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.engine import Kind, Match, Move
from game.play.charms.bends import PLAYER
from game.play.charms.count import Count
from game.play.display_names import person_name
from game.play.shown_round import ShownRound
from game.play.train.director import SittingDirector
from game.play.train.sitting import RIVAL_SEAT
from game.play.train.timetable import TRAIN_FOLDER, timetable
from game.scenes.common.decor import Decor, Sitter, decor_at, portrait_of
from game.scenes.common.rides import carriage_of
from game.scenes.table.turns import TurnMode
from game.scenes.train.aboard import Aboard
from game.scenes.train.coach import StewardTips
from game.scenes.train.fare_panel import fare_gauge, working
from game.scenes.train.guide import TrainGuide
from game.scenes.train.pieces import coins, lives, rule_card
from game.scenes.train.rack import CHARMS, KitSheet, explanation, rack
from game.scenes.train.receipt import Receipt
from game.scenes.train.scoring import FareScoring
from game.scenes.train.swapping import Swapping
from game.text import Message, Text, counted, joined
from game.ui.actions import Action, Input, Press
from game.ui.motion import AnimatedNumber
from game.ui.theme import BRASS, CREAM, RIVAL, Font
from game.ui.widgets import Area, Divider, Label, Painted, Panel, Row, Stack, Tool, Widget

_RACK = FRect(900, 186, 394, 92)
_TILE = 70
_RULE = FRect(24, 156, 268, 124)


class TrainMode(TurnMode):
    director: SittingDirector
    scoring: FareScoring

    def __init__(self, aboard: Aboard) -> None:
        app, self.aboard, self.carriage = aboard.app, aboard, aboard.ride.carriage
        director = SittingDirector(aboard.ride, aboard.keep)
        self.terms, profile = director.sitting.terms, app.saves.profile
        who, about = self.terms.who, Message("The boss") if self.terms.boss else Message("A passenger")
        you = Sitter(Message("You"), portrait_of(profile.face), person_name(profile.name), you=True)
        super().__init__(app, director, self._decor(), (you, Sitter(who.name, portrait_of(who.face), about)), PLAYER)
        self.open_seats = director.watched[1:]
        self.scoring = FareScoring(director, self._panel, self._over)
        self.swapping = Swapping(director)
        self.tips = None if aboard.book.taught else StewardTips(director, aboard.book)
        self.overlays = (self.swapping, *filter(None, [self.tips]))
        self.score = AnimatedNumber(director.sitting.score, 0.6)
        self._lives = aboard.ride.lives

    @property
    def moving(self) -> bool:
        return super().moving or self.scoring.show.moving or self.score.moving

    @property
    def lingering(self) -> bool:
        """So that the press which hurries a count does not hurry the answer past as well."""
        return self.table.animator.busy

    @property
    def forced(self) -> Move | None:
        """Not while the card could be swapped."""
        return None if self.director.sitting.swaps else super().forced

    @property
    def previewed(self) -> Count | None:
        move, sitting = self.table.picker.preview, self.director.sitting
        if not move or move.kind is not Kind.TAKE or self.table.picker.selection.position != sitting.position:
            return None
        return sitting.price(move)

    @property
    def _panel_box(self) -> FRect:
        """A phone never folds this panel, since the fare is the game. It takes the corner too."""
        layout = self.layout
        return layout.panel.union(layout.corner) if layout.fit.phone else layout.panel

    @property
    def _rule_box(self) -> FRect:
        fit = self.layout.fit
        return _RULE.move(-fit.beside, fit.more_than(50))  # under taller tools

    @property
    def fills_corner(self) -> bool:
        return self.layout.fit.phone

    def opening(self) -> ShownRound:
        director = self.director
        return ShownRound.of(Match.start(director.match.rules) if director.fresh else director.match, director.watched)

    def enter(self) -> None:
        show, kit = self.scoring.show, self.director.sitting.kit
        self.scoring.tabletop, show.score_at = self.table.tabletop, (self._panel_box.centerx, self._panel_box.y + 100)
        step = _TILE * 15 / 14
        show.places = {
            charm: (_RACK.centerx + (place - 2) * step, _RACK.bottom + 46) for place, charm in enumerate(kit.charms)
        } | {self.terms.rule: (self._rule_box.centerx, self._rule_box.bottom + 44)}
        if self.director.fresh and not self.tips and self.app.settings.talk != "silent":
            self.table.tabletop.room.say(RIVAL_SEAT, self.terms.who.greeting)
            self.app.audio.voice(self.terms.who.face.rpartition("/")[2])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        scoring = self.scoring
        if not (self.table.animator.busy or self.director.events):  # a move may have been taken back
            if scoring.show.count or scoring.shown.score > self.director.sitting.score:
                scoring.show.clear()
            scoring.shown = self.director.sitting
        scoring.show.update(seconds)
        self.score.update(scoring.shown.score, seconds)

    def handle(self, given: Input) -> bool:
        if given == Press(Action.UNDO) and self.director.in_grace:
            self.undo()
            return True
        return super().handle(given)

    def undo(self) -> None:
        self.app.audio.play("menu-back")
        super().undo()

    def waiting(self) -> Text:
        return Message("Choose a card to swap") if self.swapping.armed else super().waiting()

    def back(self) -> None:
        if self.director.decided:
            self._over()
        else:
            self.aboard.pause(self.table)

    def state(self) -> object:
        show = self.scoring.show
        return super().state(), id(self.scoring.shown), bool(show.count), show.done, self.director.sitting.swaps

    def plate(self) -> Widget:
        deal, deals = max(1, self.table.tabletop.shown_round.deal), self.director.sitting.deals
        stage = joined(
            " · ", (carriage_of(self.carriage), Message("Deal {number} of {deals}", number=deal, deals=deals))
        )
        lines = (
            Label(self.decor.title, 23, CREAM, Font.DISPLAY, "left", height=30),
            Label(stage, 15, BRASS, align="left", height=20),
        )
        return Panel(lines, pad=(18, 6, 12, 6), finish="plain", cut=12, min_width=268, max_width=360)

    def corner(self) -> Iterable[Widget]:
        rules = Tool(Message("Rules"), lambda: self.table.open(TrainGuide(self.app)))
        yield Row([Tool(Message("Log"), self.open_log, shortcut=Action.LOG), rules], gap=8)

    def tools(self) -> Iterable[Widget]:
        yield Tool(CHARMS, self._open_kit, shortcut=Action.HINT, grow=1)
        yield Tool(Message("Menu"), self.back, shortcut=Action.MENU, grow=1)

    def widgets(self) -> Iterable[Widget]:
        show, kit = self.scoring.show, self.scoring.shown.kit
        yield from super().widgets()
        yield Area(self._rule_box, rule_card(self.terms.rule, self.terms.boss, 19))
        tiles = rack(kit, _TILE, lambda charm: self._open_kit(), show.zoom)
        yield Area(_RACK, Panel([Row([tiles], justify="centre", grow=1)], finish="plain"))
        yield Stack([show.plate(), Painted(show.draw), explanation(self.table.focus, kit)])

    def _panel(self) -> Widget:
        shown, show, previewed = self.scoring.shown, self.scoring.show, self.previewed
        counted_now = show.count.steps[: show.done] if show.count else None
        paid = show.last or next(reversed(shown.counts), None)
        last = paid.steps if paid and not (show.count or previewed) else ()
        steps = counted_now if counted_now is not None else previewed.steps if previewed else last
        own_moves = sum(turn.seat == PLAYER for turn in self.table.tabletop.shown_round.history)
        left = shown.deals * shown.hand_size - own_moves
        items = (
            Row([lives(self._lives, 34), coins(shown.coins, 28)], justify="spread", height=38),
            fare_gauge(
                lambda: self.score.shown,
                lambda: self.score.zoom(0.2),
                self.terms.fare,
                previewed.pay if previewed else 0,
            ),
            Label(counted("{n} card to play", "{n} cards to play", left), 19, RIVAL if left <= 3 else CREAM, Font.BODY),
            Divider(height=14),
            working(steps, paid=bool(last), by_finger=self.app.inputs.by_finger),
            self.swapping.button(),
        )
        return Area(self._panel_box, Panel(items, gap=4, pad=(18, 14, 18, 16)))

    def _decor(self) -> Decor:
        chosen, usual = decor_at(self.aboard.app, None), Decor()
        return Decor(
            timetable().carriages[self.carriage - 1].name,
            TRAIN_FOLDER / f"carriage-{self.carriage}.svg",
            TRAIN_FOLDER / "cloth.svg" if usual.cloth == chosen.cloth else chosen.cloth,
            TRAIN_FOLDER / "back.svg" if usual.back == chosen.back else chosen.back,
            "train-boss" if self.terms.boss else "train",
        )

    def _open_kit(self) -> None:
        self.table.open(KitSheet(self.app, self.scoring.shown.kit))

    def _over(self) -> None:
        self.table.due = self.match_over

    def match_over(self) -> None:
        go_on = partial(self.aboard.move_on, self.table)
        self.table.open(Receipt(self.app, self.director.sitting, self.aboard.ride, go_on))
