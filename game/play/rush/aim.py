"""The hand card being pointed at, any table cards picked for it, and what each of the three presses would do."""

from dataclasses import dataclass

from game.engine import Card
from game.engine.position import Kind, Table
from game.play.rush.offers import PricedMove
from game.play.rush.run import Run
from game.play.selection import Selection
from game.text import Text


@dataclass(frozen=True)
class Aim:
    offers: dict[Kind, PricedMove]  # of the kinds that can be played
    refusals: dict[Kind, Text]  # why the picked cards make no such move; a press with none picked is a fumble instead
    build_values: tuple[int, ...] = ()  # all that the picked cards could make

    @property
    def lit(self) -> Kind:
        """What a click on the card plays: its take, or else its build, or else a trail. Failing all, Take says why."""
        return next((kind for kind in Kind if kind in self.offers), Kind.TAKE)


def aim(run: Run, card: Card, picked: Table = (), turn: int = 0) -> Aim:
    """With nothing picked, the card's best moves. `turn` steps through the values of a build, from the highest."""
    best = run.preview(card)
    if not picked:
        found = zip(Kind, (best.take, best.build, best.trail), strict=True)
        return Aim({kind: offer for kind, offer in found if offer}, {})
    choice = Selection(run.position, card, picked)
    offers, refusals = {}, {}
    for kind in Kind:
        if moves := choice.offer(kind).moves:
            offers[kind] = run.offer(moves[(-1 - turn) % len(moves)])
        else:
            refusals[kind] = choice.offer(kind).reason
    return Aim(offers, refusals, tuple(move.value for move in choice.offer(Kind.BUILD).moves))
