"""Acts out the engine's events on a tabletop. Hurrying lands on the same picture as watching."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from game.engine import Card
from game.engine.events import (
    Built,
    Clinched,
    DealerTook,
    Dealt,
    Event,
    Laid,
    LastDeal,
    Leftovers,
    Played,
    Shuffled,
    Swept,
    Taken,
)
from game.engine.moves import Turn
from game.engine.position import cards_in
from game.play import narration, words
from game.play.director import ModeEvent
from game.play.finish import Need, Standing
from game.scenes.table.banners import SWEEP_POINTS, SWEEP_VIA
from game.scenes.table.card_layer import Highlights
from game.scenes.table.layout import MIDDLE
from game.scenes.table.tabletop import Tabletop
from game.text import BLANK, Message, Text, counted, together
from game.ui.motion import Script, Steps, clamp
from game.ui.sprite import CardSprite, Pose
from game.ui.theme import GOLD, SIDES

_RIFFLED = 12


class EventAnimator:
    def __init__(self, tabletop: Tabletop, unannounced: Collection[int], on_shown: Callable[[Event], None]) -> None:
        """`on_shown` follows each event's acting out."""
        self.presenting = False  # a move is being held up, and owns the table's marks
        self.announced: int | None = None  # a person whose next move is held up all the same
        self._table = tabletop
        self._unannounced = unannounced
        self._on_shown = on_shown
        self._script = Script()
        self._hurrying = False

    @property
    def busy(self) -> bool:
        return self._script.busy

    def add(self, event: Event | ModeEvent) -> None:
        scoring = self._table.scoring
        self._script.add(scoring.act(event, self._sound) if isinstance(event, ModeEvent) else self._act(event))

    def update(self, seconds: float) -> None:
        was_busy = self.busy
        self._script.update(seconds)
        if was_busy and not self.busy:
            self._award_the_rest()

    def hurry(self) -> None:
        self._hurrying = True
        self._script.finish()
        self._hurrying = False
        self._table.banners.clear()
        self._table.score.settle()
        self._table.cards.update(0)

    def _act(self, event: Event) -> Steps:
        match event:
            case Shuffled():
                yield from self._shuffle(event)
            case Dealt() | Laid():
                yield from self._deal(event)
            case DealerTook():
                yield from self._dealer_takes(event)
            case LastDeal():
                if self._table.shown_round.deal:  # a round's only deal is no news
                    self._sound("last-deal")
                    self._table.banners.call(*narration.last_deal(self._table.shown_round.rules), weight=0.35)
                    yield 0.8
            case Played():
                self._award_the_rest()
                yield from self._play(event)
                self.announced = None
            case Swept(seat, _, points):
                self._table.shown_round.apply(event)
                self._table.score.award(self._table.layout.rules.side_of(seat), points, SWEEP_POINTS)
                yield 0.85
            case Clinched():
                yield from self._clinch(event)
            case Leftovers():
                yield from self._leftovers(event)
            case _:
                self._table.shown_round.apply(event)
                self._award_the_rest()
                yield max(0.7, self._table.score.seconds_left + 0.3)
                self._table.score.settle()
        self._on_shown(event)

    def _shuffle(self, event: Shuffled) -> Steps:
        table = self._table
        table.shown_round.apply(event)
        table.reset(table.shown_round)
        layer, middle = table.cards, Pose(MIDDLE, 454, 110)
        layer.loose = [CardSprite(middle) for _ in range(_RIFFLED)]
        self._sound("shuffle")
        for place, sprite in enumerate(layer.loose):
            way = place % 2 * 2 - 1
            sprite.aim(Pose(MIDDLE + way * (110 + place), 454 - place, 110, way * -12), 0.22)
        yield 0.26
        for place, sprite in enumerate(layer.loose):
            sprite.aim(middle._replace(y=middle.y - place), 0.14)
            yield 0.035
        yield 0.14
        for sprite in layer.loose:
            sprite.aim(table.layout.pile(None), 0.3)
        yield 0.3
        layer.loose = []
        for heading, detail, side in narration.stakes(table.shown_round, table.sides):
            self._sound("last-deal")
            table.banners.call(heading, detail, GOLD if side is None else SIDES[side], 0.39)
            yield 1.5

    def _deal(self, event: Dealt | Laid) -> Steps:
        table = self._table
        for card in event.cards:
            if isinstance(event, Dealt):
                table.shown_round.apply(replace(event, cards=(card,)))
                table.cards.deal(event.seat, card)
            elif card:
                table.shown_round.apply(Laid((card,)))
                table.cards.lay(card)
            self._sound("deal")
            yield 0.06
        if isinstance(event, Laid) or event.seat == table.cards.near:
            self._sound("flip")
        yield 0.1

    def _dealer_takes(self, event: DealerTook) -> Steps:
        table, side = self._table, self._table.shown_round.rules.side_of(event.seat)
        yield 0.3
        self.presenting = True
        table.cards.highlights = Highlights(things=event.cards, colour=SIDES[side])
        table.sum = narration.dealers_sum(table.shown_round.rules, event.cards), None
        yield 1.8
        self.presenting, table.cards.highlights, table.sum = False, Highlights(), None
        before = table.shown_round.needs
        table.shown_round.apply(event)
        table.recap = words.dealer_took(table.shown_round.rules, table.seats[event.seat], event.cards)
        sprites = table.cards.capture(event.cards, side)
        self._award_cards(sprites, side)
        self._sweep(side, table.shown_round.rules.game.taking.dealt_sweeps(table.shown_round.rules, event.cards))
        yield from self._gather(sprites, sweep=True)
        yield from self._finish(before)

    def _clinch(self, event: Clinched) -> Steps:
        table, side, line = self._table, event.side, event.line
        if not line.points or table.shown_round.need_of(side):
            return
        yield 0.25
        self._sound("clinch")
        name = table.sides[side].name
        detail = counted("{side}: {n} point, for certain", "{side}: {n} points, for certain", line.points, side=name)
        table.banners.call(line.title, detail, SIDES[side], self._weight(line.points))
        table.score.award(side, line.points, table.layout.pile(side).centre)
        yield 0.6

    def _finish(self, before: Sequence[Need]) -> Steps:
        """Call each side that has just got what it needs, or lost it."""
        table = self._table
        for need in sorted(set(table.shown_round.needs).difference(before), key=lambda each: each.standing.value):
            won = need.standing is Standing.WON
            yield 0.5
            self._sound("big-prize" if won else "steal")
            table.banners.call(need.heading, need.told(table.sides[need.side]), SIDES[need.side], 1 if won else 0.39)
            if won:
                self._moods(need.side, "shocked")
                self._award_the_rest()
            yield 0.9

    def _play(self, event: Played) -> Steps:
        table, layer = self._table, self._table.cards
        turn = Turn(event.seat, event.move, table.shown_round.table, 0, event.outcome.sweep)
        told = words.told(table.shown_round.rules, table.seats[event.seat], turn)
        if event.seat in self._unannounced and event.seat != self.announced:
            sprite = layer.draw_from(event.seat, event.move.card)
        else:
            table.room.turn = event.seat
            yield 0.35
            sprite = layer.draw_from(event.seat, event.move.card)
            yield from self._present(event, sprite, told)
        table.recap, table.room.turn, before = told, None, table.shown_round.needs
        table.shown_round.apply(event)
        layer.put_down(sprite, event.move.card, stays=not isinstance(event, Taken))
        if isinstance(event, Built | Taken) and event.stolen_from:
            self._steal(event)
        if isinstance(event, Taken):
            yield from self._take(event)
            yield from self._finish(before)
        else:
            self._sound("build" if isinstance(event, Built) else "trail")
            yield 0.3

    def _present(self, event: Played, sprite: CardSprite, told: Text) -> Steps:
        table, outcome = self._table, event.outcome
        self.presenting, table.cards.held_up = True, sprite
        sprite.aim(table.layout.shown(event.seat), 0.25)
        self._sound("flip")
        table.banners.hush()
        table.cards.highlights = Highlights(things=outcome.things, colour=SIDES[self._side(event)])
        if outcome.things:
            table.sum = (
                words.announced(table.shown_round.rules, table.seats[event.seat].name, event.move, outcome),
                outcome,
            )
        table.recap = told
        yield min(2.2, 1.0 + 0.18 * len(outcome.things)) if outcome.things else 0.65
        self.presenting, table.cards.held_up = False, None
        table.cards.highlights, table.sum = Highlights(), None

    def _steal(self, event: Built | Taken) -> None:
        table = self._table
        self._sound("steal")
        table.room.react(event.seat, "pleased")
        for victim in event.stolen_from:
            table.room.react(victim, "shocked")
        weight = clamp(len(event.move.targets) / 10, 0.2, 0.6)
        table.banners.call(Message("Build stolen!"), table.seats[event.seat].name, SIDES[self._side(event)], weight)

    def _take(self, event: Taken) -> Steps:
        table, side = self._table, self._side(event)
        cards = (event.move.card, *cards_in(event.outcome.things))
        sprites = table.cards.capture(cards, side)
        first = sprites[1].goal
        yield from table.scoring.count(event, sprites, self._sound)
        sprites[0].aim(first._replace(x=first.x + 12, y=first.y + 14, angle=6), 0.2)
        yield 0.22
        self._award_cards(sprites, side)
        why_not = BLANK if event.outcome.table else narration.no_sweep(table.shown_round.rules, event.outcome.sweep)
        if sweep := event.outcome.sweep and not why_not:
            self._sweep(side)
        else:
            self._prizes(cards, side)
        if why_not:
            table.banners.call(Message("Table cleared"), why_not, SIDES[side], 0.2)
        yield from self._gather(sprites, sweep)
        yield 0.3 * table.banners.moving + 0.4 * bool(why_not)

    def _sweep(self, side: int, number: int = 1) -> None:
        table = self._table
        self._sound("sweep")
        self._moods(side, "shocked")
        detail = narration.sweep_worth(table.shown_round, side, number)
        table.banners.sweep(detail, SIDES[side], table.layout.pile(side).centre)

    def _prizes(self, cards: Sequence[Card], side: int) -> None:
        table, rules = self._table, self._table.shown_round.rules
        if table.shown_round.need_of(side):  # no prize scores for it
            return
        if prizes := [prize for card in cards if (prize := rules.prize(card)) and prize.points]:
            points = sum(map(rules.points, cards))
            self._sound("big-prize" if points > 1 else "prize")
            self._moods(side, "glum")
            detail = Message("{side} +{points}", side=table.sides[side].name, points=points)
            table.banners.call(together(prize.name for prize in prizes), detail, SIDES[side], self._weight(points))
        elif any(map(rules.points, cards)):
            self._sound("prize")
            table.banners.particles.burst(table.layout.pile(side).centre, 8, 300, (GOLD,), False)

    def _leftovers(self, event: Leftovers) -> Steps:
        table = self._table
        yield 0.5
        taker = Message("Nobody took anything") if event.side is None else words.took_last(table.sides[event.side])
        table.banners.call(Message("Leftovers"), taker, GOLD if event.side is None else SIDES[event.side], 0.1)
        yield 0.8
        before = table.shown_round.needs
        table.shown_round.apply(event)
        if event.side is not None:
            sprites = table.cards.capture(event.cards, event.side)
            self._award_cards(sprites, event.side)
            yield from self._gather(sprites, sweep=False)
        yield from self._finish(before)

    def _award_cards(self, sprites: Sequence[CardSprite], side: int) -> None:
        for sprite in sprites:
            if sprite.face:
                self._table.score.award(side, self._table.layout.rules.points(sprite.face.card), sprite.goal.centre)

    def _award_the_rest(self) -> None:
        """From the piles: whatever has become certain without a card or a call of its own."""
        table = self._table
        for side, points in enumerate(table.score.unawarded):
            table.score.award(side, points, table.layout.pile(side).centre)

    def _gather(self, sprites: list[CardSprite], sweep: bool) -> Steps:
        for step, sprite in enumerate(sorted(sprites, key=lambda each: each.goal.x)):
            self._table.cards.send(sprite, 0.9 if sweep else 0.5, SWEEP_VIA if sweep else (sprite.pose.x - 160, 660))
            self._sound("take", step)
            yield min(0.11 if sweep else 0.07, 0.7 / len(sprites))
        yield 0.15

    def _moods(self, side: int, others: str) -> None:
        for seat in range(self._table.layout.rules.players):
            self._table.room.react(seat, "pleased" if self._table.shown_round.rules.side_of(seat) == side else others)

    def _weight(self, points: int) -> float:
        return clamp(0.15 + points / 5)

    def _side(self, event: Played) -> int:
        return self._table.shown_round.rules.side_of(event.seat)

    def _sound(self, name: str, step: int = 0) -> None:
        if not self._hurrying:
            self._table.app.audio.play(name, step)
