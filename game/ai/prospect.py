"""The facts about one move that advice can cite. All come from the mover's view, by asking the engine."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from game.ai.model import holding
from game.ai.stakes import Stakes
from game.engine import Build, Card, Kind, Move, PlayerView, Position, Round, check, is_legal
from game.engine.advice import richest_take, takeable
from game.engine.cards import Cards, Piles, without
from game.engine.events import Event, Leftovers
from game.engine.parts.lines import Line
from game.engine.position import cards_in
from game.engine.scoring import Tally, tallies


class Prospect:
    """What a move wins at once, and what the table that it leaves offers to each side."""

    def __init__(self, view: PlayerView, move: Move) -> None:
        self.view, self.move, self.stakes = view, move, Stakes(view)
        self.outcome = check(view.position, move)
        self.after = Position(view.rules, self.outcome.table, without(view.hand, move.card), view.seat)
        self.won: Cards = (move.card, *move.targets) if move.kind is Kind.TAKE else ()
        self.left = cards_in(self.outcome.table)

    def sweeps(self) -> bool:
        return self.outcome.sweep

    def wins(self, cards: Cards) -> int:
        """How many of these."""
        return sum(card in cards for card in self.won)

    def points(self) -> int:
        """Those that the cards it wins score by themselves."""
        return sum(map(self.stakes.points, self.won))

    def clinches(self, line: Line) -> bool:
        return _tally(self.standings, line).holder == self.view.side

    def finishes(self) -> bool:
        """Whether it wins the match by the finish."""
        view = self.view
        first = view.rules.game.ending.finisher(view.rules, self.standings, view.scores)
        return view.finisher is None and first == view.side

    def leads(self, line: Line) -> bool:
        """Whether the mover's side would score it if nothing more were taken."""
        return _tally(self.standings, line).points[self.view.side] > 0

    def telling(self, line: Line) -> Cards:
        """The cards that then make the mover's count. One already won keeps its place against an equal."""
        pile = (*self.view.piles[self.view.side], *self.won)
        return line.telling(tuple(card for card in pile if card in line.cards))

    def reaches(self, line: Line) -> int:
        """How many of its cards the mover's side then has."""
        return sum(card in line.cards for card in (*self.view.piles[self.view.side], *self.won))

    def keeps(self, card: Card) -> bool:
        return card in self.after.hand

    def raises(self, build: Build) -> bool:
        return self.move.kind is Kind.BUILD and build in self.outcome.things and self.move.value != build.value

    def builds_multiple(self) -> bool:
        return bool(self.outcome.build and self.outcome.build.multiple)

    def sets_up(self, take: Move) -> bool:
        """Whether the mover could make this take from the table as it is left."""
        return is_legal(self.after, take)

    def can_wait(self, take: Move) -> bool:
        return self.sets_up(take) and not any(map(self.takers, take.targets))

    def sweepers(self) -> Cards:
        """The unseen cards with which a rival could take all that is left, and score for it."""
        rivals = (each for each in self._rivals if self.stakes.sweep_scores(each.seat))
        rivals = (each for each in rivals if is_legal(each, Move.take(each.hand[0], each.table)))
        return self._cards_of(list(rivals))

    def takers(self, card: Card) -> Cards:
        """The unseen cards with which a rival could take this one."""
        return self._cards_of([rival for rival, cards in self._takeable.items() if card in cards])

    def takers_of_played(self) -> Cards:
        return self.takers(self.move.card)

    def lays_safely(self) -> bool:
        """Whether the card played stays on the table, where no unseen card can take it."""
        return not self.won and not self.takers_of_played()

    def takers_of_any(self) -> Cards:
        return self._cards_of([rival for rival, cards in self._takeable.items() if cards])

    def biggest_reply(self) -> tuple[int, Cards]:
        """The most table cards that a rival could take at once, and the unseen cards that could do it."""
        takes = {rival: richest_take(rival, rival.hand[0], lambda _: 1) for rival in self._rivals}
        sizes = {rival: len(take.targets) for rival, take in takes.items() if take}
        most = max(sizes.values(), default=0)
        return most, self._cards_of([rival for rival, size in sizes.items() if size == most])

    def rewarded(self, line: Line) -> bool:
        return line.rewards(self.view.rules, self.view.table, self.view.seat, self.move)

    @cached_property
    def next_takes(self) -> list[Move]:
        """The richest take of each card that stays in the hand."""
        takes = (richest_take(self.after, card) for card in self.after.hand)
        return [take for take in takes if take and self.sets_up(take)]

    @cached_property
    def standings(self) -> tuple[Tally, ...]:
        view = self.view
        piles = tuple(pile + self.won * (side == view.side) for side, pile in enumerate(view.piles))
        return tallies(view.rules, piles, view.sweeps, view.side if self.won else view.last_taker)

    @cached_property
    def _rivals(self) -> dict[Position, list[Card]]:
        """The cards that a rival may hold, gathered by kind under a position in which one of them is held."""
        view, rules = self.view, self.view.rules
        kinds: dict[object, tuple[Position, list[Card]]] = {}
        for seat in (seat for seat in range(rules.players) if rules.side_of(seat) != view.side):
            owed = {build.value for build in self.view.position.builds if build.owner == seat}
            all_owed = 0 < view.hand_sizes[seat] <= len(owed)
            for card in view.unseen if view.hand_sizes[seat] or view.stock_size else ():
                values = rules.hand_values(card, seat)
                if not all_owed or owed.intersection(values):
                    kind = card.rank, values, bool(rules.game.seat_values) and seat, self.stakes.sweep_scores(seat)
                    kinds.setdefault(kind, (holding(rules, self.after.table, card, seat), []))[1].append(card)
        return dict(kinds.values())

    @cached_property
    def _takeable(self) -> dict[Position, Cards]:
        return {rival: cards_in(takeable(rival, rival.hand[0])) for rival in self._rivals}

    def _cards_of(self, rivals: Sequence[Position]) -> Cards:
        cards = {card for rival in rivals for card in self._rivals[rival]}
        return tuple(filter(cards.__contains__, self.view.rules.pack))


class PlayedOut:
    """How the round ends after `moves`: one of the mover's, and perfect play from there. No card may be in doubt."""

    def __init__(self, view: PlayerView, moves: Sequence[Move], hands: Piles = ()) -> None:
        """`hands` is by seat, and is needed where more than two play."""
        self.view, self.moves, self.stakes, rules = view, tuple(moves), Stakes(view), view.rules
        hands = hands or tuple(view.hand if seat == view.seat else view.unseen for seat in range(rules.players))
        end = Round(rules, view.dealer, (), hands, view.piles, view.sweeps, view.seat, view.table)
        end = replace(end, history=view.history, last_taker=view.last_taker, scores=view.scores, finisher=view.finisher)
        self._answering = end.play(moves[0])[0].position
        events: list[Event] = []
        for move in moves:
            end, events = end.play(move)
        self._end = end
        self.leftovers = next((event.cards for event in events if isinstance(event, Leftovers)), ())
        self._score = end.score(view.scores, view.final_round)

    def match_winner(self) -> int | None:
        return self._score.winner

    def last_taker(self) -> int | None:
        return self._end.last_taker

    def ends_with(self, cards: Cards) -> int:
        """How many of these the mover's side has at the count."""
        return sum(card in cards for card in self._end.piles[self.view.side])

    def scores(self, line: Line, side: int) -> int:
        """In the usual way, so nothing for a side in the finish."""
        return _tally(self._score.tallies, line).points[side] * self.stakes.scores(side)

    def holds(self, line: Line, side: int) -> bool:
        return _tally(self._score.tallies, line).holder == side

    def sweeps(self, side: int) -> int:
        return len(self._end.sweeps[side])

    def allows(self, reply: Move) -> bool:
        """Whether the next player could answer the first move so."""
        return is_legal(self._answering, reply)


def _tally(standings: Sequence[Tally], line: Line) -> Tally:
    return next(each for each in standings if each.line == line)
