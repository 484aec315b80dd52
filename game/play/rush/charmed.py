"""Rush as the game plays it: a run with charms and bosses, whose combo has to be built."""

from dataclasses import replace

from game.engine import IllegalMoveError, Kind, Move, Position
from game.engine.position import Build, can_back
from game.play.charms.bends import PLAYER, bent
from game.play.charms.catalogue import all_charms
from game.play.charms.charm import Charm, Kit
from game.play.rush import tuning
from game.play.rush.bosses import RushBoss, running_order
from game.play.rush.events import RunEvent
from game.play.rush.offers import PricedMove
from game.play.rush.pay import CountedMove, price
from game.play.rush.run import Run
from game.play.rush.shelf import on_offer
from game.text import Message

_CHARM, _SKIP = "charm", "skip"


class CharmedRun(Run):
    """While charms are `offered` the clock stands and no card can be played, until `choose` or `skip`.

    Its `inputs` may also be `charm ID`, `charm ID ID-GIVEN-UP` and `skip`.
    """

    joker_every = tuning.BUILDS_A_JOKER

    def __init__(self, seed: int) -> None:
        self.kit = Kit()  # its rule is the boss's
        self.asleep_for = 0  # ticks until the charms pay again after a mistake
        self._bosses = running_order(seed)
        self._offered: tuple[Charm, ...] = ()
        super().__init__(seed)

    @property
    def position(self) -> Position:
        return Position(bent(tuning.RULES, self.kit.bends), self.table, self.hand, PLAYER)

    @property
    def running(self) -> bool:
        return super().running and not self._offered

    @property
    def offered(self) -> tuple[Charm, ...]:
        return () if self.over else self._offered

    @property
    def full(self) -> bool:
        """Whether another charm would need the slot of one that is held."""
        return len(self.kit.charms) >= tuning.SLOTS

    @property
    def offer_level(self) -> int:
        """The next at which charms are offered."""
        return (self.level // tuning.OFFER_EVERY + 1) * tuning.OFFER_EVERY

    @property
    def boss_level(self) -> int:
        """This one if it has a boss, or else the next that has."""
        return self.level + -self.level % tuning.BOSS_EVERY

    @property
    def next_boss(self) -> RushBoss:
        """That of `boss_level`."""
        return self._bosses[(self.boss_level // tuning.BOSS_EVERY - 1) % len(self._bosses)]

    @property
    def boss(self) -> RushBoss | None:
        return self.next_boss if self.level == self.boss_level else None

    def offer(self, move: Move) -> CountedMove:
        priced = price(self.position, move, self.kit, self.combo, self.score, bool(self.asleep_for))
        strict = move.kind is Kind.TRAIL and self.boss and self.boss.wastes_trails
        return replace(priced, wasted=True) if strict else priced

    def tick(self) -> list[RunEvent]:
        if self.running and self.asleep_for:
            self.asleep_for -= 1
            if not self.asleep_for:
                self._previews.clear()
        return super().tick()

    def choose(self, charm: Charm, instead_of: Charm | None = None) -> list[RunEvent]:
        """One that is offered; when `full`, in place of one that is held. Raises `IllegalMoveError` otherwise."""
        held = self.kit.charms
        if charm not in self.offered:
            raise IllegalMoveError(Message("That charm is not on offer"))
        if instead_of not in (held if self.full else (None,)):
            raise IllegalMoveError(Message("A charm is given up when every slot is full, and only then"))
        self._answer(" ".join([_CHARM, *(each.id for each in (charm, instead_of) if each)]))
        charms = tuple(charm if each is instead_of else each for each in held) if instead_of else (*held, charm)
        grown = {each.id: self.kit.grown[each.id] for each in charms if each.id in self.kit.grown}
        self.kit = replace(self.kit, charms=charms, grown=grown)
        events: list[RunEvent] = []
        self._return_stranded_builds(events)
        return events

    def skip(self) -> list[RunEvent]:
        """Go on with none of those offered."""
        if not self.offered:
            raise IllegalMoveError(Message("No charm is on offer"))
        self._answer(_SKIP)
        return []

    def _answer(self, text: str) -> None:
        self.inputs.append((self.ticks, text))
        self._offered = ()

    def _return_stranded_builds(self, events: list[RunEvent]) -> None:
        """A build that only the charm given up could take would bar every move, so it goes back into the stock."""
        position = self.position
        backed: list[int] = []
        for value in position.owed():
            if can_back(position.rules, self.hand, [*backed, value], PLAYER):
                backed.append(value)
        stranded = [thing for thing in self.table if isinstance(thing, Build) and thing.value not in backed]
        self._shuffle_back(card for build in stranded for card in build.cards)
        self._lay(tuple(thing for thing in self.table if thing not in stranded), events)
        self._top_up(events)

    def _repeat(self, text: str) -> None:
        verb, *names = text.split()
        if verb == _CHARM:
            self.choose(*(all_charms()[name] for name in names))
        elif verb == _SKIP:
            self.skip()
        else:
            super()._repeat(text)

    def _pace(self) -> int:
        return max(1, round(super()._pace() / (self.boss.pace if self.boss else 1)))

    def _pay(self, made: PricedMove) -> None:
        super()._pay(made)
        if isinstance(made, CountedMove) and made.count:
            self.kit = replace(self.kit, grown=made.count.grown)

    def _require_play(self) -> None:
        super()._require_play()
        if self.offered:
            raise IllegalMoveError(Message("Choose a charm first"))

    def _fumble(self, events: list[RunEvent]) -> None:
        # Or else hammering Build along the hand would keep the combo up without a look at the cards.
        self._set_combo(max(1, self.combo // 2), events)
        super()._fumble(events)

    def _hurry(self, events: list[RunEvent]) -> None:
        # Or else mashing would pay, since mistakes bring the offers sooner too.
        if self.kit.charms:
            self.asleep_for = tuning.SLEEP_TICKS
            self._previews.clear()
        super()._hurry(events)

    def _level_up(self, events: list[RunEvent]) -> None:
        super()._level_up(events)
        self.kit = replace(self.kit, rule=self.boss.rule if self.boss else None)
        self._previews.clear()
        if self.level % tuning.OFFER_EVERY == 0:
            self._offered = on_offer(self.seed, self.level, self.kit.charms)
