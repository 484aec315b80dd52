"""One sentence for a move. Each claim is checked against the position before it is made."""

from collections.abc import Iterator
from itertools import islice

from game.ai.capture_index import TooMuchWorkError
from game.ai.endgame import ENDING_BUDGET, EndgameSolver, is_ending
from game.ai.score_estimator import POINT
from game.ai.threats import prizes_among, title
from game.engine import Build, Card, Move, PlayerView, Position, check, is_legal, legal_moves
from game.engine.advice import takeable
from game.engine.cards import without
from game.engine.games import Award
from game.engine.listing import takes
from game.engine.position import Kind, Table
from game.engine.scoring import tallies

_CROWDED = 10  # things on the table, beyond which nothing is claimed about all that could happen
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def reason(view: PlayerView, move: Move) -> str:
    """The most telling thing that is true of a legal move."""
    return next(_Reasons(view, move).sentences())


class _Reasons:
    def __init__(self, view: PlayerView, move: Move) -> None:
        self._view, self._move = view, move
        self._outcome = check(view.position, move)
        self._after = Position(view.rules, self._outcome.table, without(view.hand, move.card), view.seat)
        self._roomy = len(view.table) <= _CROWDED
        self._prizes = [title(view, card) for card in prizes_among(view, (move.card, *move.targets))]
        builds = [thing for thing in self._outcome.things if isinstance(thing, Build)]
        self._owned = [build for build in builds if build.owner is not None]
        self._rivals = [build for build in self._owned if view.rules.side_of(build.owner or 0) != view.side]
        self._does = {
            Kind.TAKE: f"Takes {_count(len(move.targets) + 1, 'card')}",
            Kind.BUILD: f"Builds {move.value}",
            Kind.TRAIL: f"Trails {move.card.name}",
        }[move.kind]

    def sentences(self) -> Iterator[str]:
        view = self._view
        if self._outcome.sweep and view.rules.sweep_points:
            yield f"Sweeps the table for {_count(view.rules.sweep_points, 'point')}."
        if len(list(islice(legal_moves(view.position), 2))) == 1:
            yield f"{self._does}: it is your only move."
        if is_ending(view):
            yield from self._ending()
        yield from {Kind.TAKE: self._take, Kind.BUILD: self._build, Kind.TRAIL: self._trail}[self._move.kind]()
        if self._roomy and view.rules.sweep_points and not self._open_to_sweep(self._after.table):
            yield f"{self._does}, and leaves no sweep open."
        yield f"{self._does}: it does best against the hands you may be facing."

    def _ending(self) -> Iterator[str]:
        try:
            lead = EndgameSolver(self._view, ENDING_BUDGET // 4, for_match=False).value(self._move) // POINT
        except TooMuchWorkError:
            return
        finish = f"{_count(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
        yield f"{self._does}: with best play you end the round {finish}."

    def _take(self) -> Iterator[str]:
        view, move = self._view, self._move
        piles = list(view.piles)
        piles[view.side] += (move.card, *move.targets)
        before, after = (tallies(view.rules, each, view.sweeps) for each in (view.piles, tuple(piles)))
        for old, new in zip(before, after, strict=True):
            if old.clinched is None and new.clinched == view.side:
                most = "most" if new.line.award is Award.MOST else "the"
                yield f"{self._does}, which makes sure of {most} {new.line.name.lower()}."
        if self._prizes:
            yield f"{self._does}, including {' and '.join(self._prizes[:2])}."
        if self._rivals:
            yield f"Takes a rival's build of {self._rivals[0].value} before they can."
        if self._owned:
            whose = "your" if self._owned[0].owner == view.seat else "your partner's"
            yield f"Brings home {whose} build of {self._owned[0].value}."
        if self._roomy:
            bigger = [each for each in self._takes(view.position) if len(each.targets) > len(move.targets)]
            if not bigger:
                yield f"{self._does}: no take wins more cards."
            left = (check(view.position, each).table for each in bigger)
            if not self._open_to_sweep(self._after.table) and all(map(self._open_to_sweep, left)):
                yield f"{self._does}: taking more would leave a sweep."

    def _build(self) -> Iterator[str]:
        view, value = self._view, self._move.value
        holders = [card for card in self._after.hand if value in view.rules.hand_values(card)]
        if self._rivals:
            yield f"{self._does}, and takes over a rival's build of {self._rivals[0].value}."
        if not holders:
            return
        holder = title(view, max(holders, key=view.rules.points))
        unseen = sum(value in view.rules.hand_values(card) for card in view.unseen)
        if not unseen:
            yield f"{self._does}: nobody else can hold a card worth {value}."
        if self._prizes:
            yield f"{self._does}, so that your {holder} can bring home {self._prizes[0]}."
        if unseen == 1:
            yield f"{self._does}: only one unseen card is worth {value}."
        if self._outcome.build and self._outcome.build.multiple:
            yield f"{self._does} as a multiple build, which nobody can raise."
        yield f"{self._does}, so that your {holder} can take {_count(len(self._move.targets) + 2, 'card')} at once."

    def _trail(self) -> Iterator[str]:
        view, card = self._view, self._move.card
        if self._roomy:
            if self._open_to_sweep(view.table) and not self._open_to_sweep(self._after.table):
                yield f"{self._does}, which guards against a sweep."
            if not any(card in takeable(self._rival(self._after.table, each), each) for each in view.unseen):
                yield f"{self._does}: no unseen card can take it from this table."
            for held in self._after.hand:
                if card in takeable(self._after, held):
                    yield f"{self._does}, which sets up a take for your {title(view, held)}."
        kept = prizes_among(view, self._after.hand)
        if kept and not self._prizes:
            yield f"{self._does}, and keeps {title(view, kept[0])} in hand."
        if not any(self._takes(view.position)):
            yield f"{self._does}: you have nothing to take."

    def _takes(self, position: Position) -> Iterator[Move]:
        return (move for card in position.hand for move in takes(position, card))

    def _rival(self, table: Table, card: Card) -> Position:
        """Someone who holds this card and owes nothing to a build."""
        return Position(self._view.rules, table, (card,), seat=-1)

    def _open_to_sweep(self, table: Table) -> bool:
        view = self._view
        sweeps = (is_legal(self._rival(table, card), Move.take(card, table)) for card in view.unseen)
        return bool(view.rules.sweep_points) and any(sweeps)


def _count(number: int, noun: str) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {noun}{'s' * (number != 1)}"
