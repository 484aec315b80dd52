"""How a table on the train scores: in chips and mult, towards a fare."""

from collections.abc import Callable, Sequence

from game.engine import Card, Kind, Move, Outcome, Position, Rules
from game.engine.events import Taken
from game.play.charms.bends import PLAYER
from game.play.director import ModeEvent
from game.play.shown_round import ShownRound
from game.play.train import tuning
from game.play.train.director import SittingDirector
from game.play.train.previews import best_paid_first, build_worth
from game.play.train.sitting import Paid, Restocked, Sitting, SittingOver, Swapped
from game.scenes.common.charms import charmed_face
from game.scenes.table.scoring import Scoring, Sounder
from game.scenes.table.tabletop import Tabletop
from game.scenes.train.count_show import CountShow
from game.text import BLANK, Message, Text, large_number, verbatim
from game.ui.cards import Face
from game.ui.motion import Steps
from game.ui.sprite import CardSprite
from game.ui.widgets import Widget


class FareScoring(Scoring):
    tabletop: Tabletop  # once the table is set

    def __init__(self, director: SittingDirector, panel: Callable[[], Widget], over: Callable[[], None]) -> None:
        self.show = CountShow()
        self.shown = director.sitting  # it catches up when a count ends
        self._director, self._panel, self._over = director, panel, over
        self._listed: tuple[Sitting | None, dict[Card, tuple[Move, ...]]] = None, {}

    @property
    def counting(self) -> bool:
        return self.show.on_stage

    def panel(self) -> Widget:
        return self._panel()

    def face(self, rules: Rules, card: Card, held: bool) -> Face:
        return charmed_face(rules, self.shown.kit, card, held)

    def tag(self, card: Card) -> Text:
        kit = self.shown.kit
        if kit.voids(card):
            return verbatim(0)
        gilding = sum(effect.chips for effect in kit.marks[card].effects) if card in kit.marks else 0
        chips = tuning.RATES.chips(card, kit.bends) + gilding
        return verbatim(f"+{chips}") if chips > tuning.RATES.card_chips else BLANK

    def moves(self, position: Position, card: Card) -> tuple[Move, ...]:
        sitting = self._director.sitting
        if position != sitting.position:
            return super().moves(position, card)
        if self._listed[0] is not sitting:
            self._listed = sitting, {each: best_paid_first(sitting, each) for each in position.hand}
        return self._listed[1][card]

    def outcome(self, position: Position, move: Move) -> Outcome:
        if move.kind is Kind.TAKE:
            return self._director.sitting.price(move, position).haul.outcome
        return super().outcome(position, move)

    def foretell(self, shown: ShownRound, position: Position, move: Move) -> Text:
        sitting = self._director.sitting
        if move.kind is Kind.TRAIL or position != sitting.position:
            return BLANK
        if move.kind is Kind.BUILD:
            return Message("Worth about {pay}", pay=large_number(build_worth(sitting, move)))
        count = sitting.price(move)
        pay = large_number(count.pay)
        return Message("Sweep! Pays {pay}", pay=pay) if count.haul.sweep else Message("Pays {pay}", pay=pay)

    def count(self, event: Taken, sprites: Sequence[CardSprite], sound: Sounder) -> Steps:
        if isinstance(event, Paid) and event.count:
            if event.stolen_from:
                yield 0.6  # for its banner, which stands where the count will
            self.tabletop.banners.clear()
            share = event.count.pay / self.shown.terms.fare
            yield from self.show.steps(event.count, sprites, share, sound, self.tabletop.cards.bring_to_front)
            self.shown = self._director.sitting

    def act(self, event: ModeEvent, sound: Sounder) -> Steps:
        table = self.tabletop
        shown, cards, stock = table.shown_round, table.cards, table.layout.pile(None)
        match event:
            case Swapped(card):
                sprite = cards.draw_from(PLAYER, card)
                shown.hands[PLAYER].remove(card)
                shown.stock += 1
                sprite.face_up, cards.loose = False, [sprite]
                sprite.aim(stock, 0.32)
                sound("flip", 0)
                yield 0.32
            case Restocked():
                cards.loose = [CardSprite(table.layout.pile(side)) for side, pile in enumerate(shown.piles) if pile]
                shown.stock += sum(map(len, shown.piles))
                shown.piles = shown.sweeps = ((), ())
                sound("shuffle", 0)
                for sprite in cards.loose:
                    sprite.aim(stock, 0.45)
                yield 0.5
            case SittingOver():
                yield 0.7
                self._over()
        cards.loose = []
