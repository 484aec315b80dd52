"""One sentence for a move. Each claim is checked against the position before it is made."""

from collections.abc import Iterator
from itertools import islice

from game.ai.aids import prizes_among
from game.ai.capture_index import TooMuchWorkError
from game.ai.endgame import ENDING_BUDGET, EndgameSolver, is_ending
from game.ai.model import holding
from game.ai.score_estimator import POINT
from game.engine import Build, Card, Kind, Move, PlayerView, Position, check, is_legal, legal_moves
from game.engine.advice import takeable
from game.engine.cards import without
from game.engine.listing import takes
from game.engine.position import Table
from game.engine.scoring import tallies
from game.text import Message, Text, all_of, counted, verbatim

_CROWDED = 10  # things on the table, beyond which nothing is claimed about all that could happen
_NUMBERS = (
    Message("one"), Message("two"), Message("three"), Message("four"), Message("five"),
    Message("six"), Message("seven"), Message("eight"), Message("nine"), Message("ten"),
)  # fmt: skip


def reason(view: PlayerView, move: Move) -> Text:
    """The most telling thing that is true of a legal move."""
    return next(_Reasons(view, move).sentences())


class _Reasons:
    """`_does` is a sentence without its stop. It is a blank only before a colon, where another sentence follows."""

    def __init__(self, view: PlayerView, move: Move) -> None:
        rules = view.rules
        self._view, self._move = view, move
        self._outcome = check(view.position, move)
        self._after = Position(rules, self._outcome.table, without(view.hand, move.card), view.seat)
        self._roomy = len(view.table) <= _CROWDED
        self._prizes = list(map(rules.card_title, prizes_among(rules, (move.card, *move.targets))))
        self._builds = [thing for thing in self._outcome.things if isinstance(thing, Build)]
        self._stolen = [build for build in self._builds if view.victims(Move.take(move.card, [build]))]
        # One seat stands for all the others, unless their values differ.
        others = [seat for seat in range(rules.players) if seat != view.seat]
        self._others = others if rules.game.seat_values else others[:1]
        n, value, card = len(move.targets) + 1, move.value, move.card.name
        if move.kind is Kind.TAKE:
            self._does = counted("Takes {number} card", "Takes {number} cards", n, number=_spelled(n))
            self._safe = counted(
                "Takes {number} card, and leaves no sweep open.",
                "Takes {number} cards, and leaves no sweep open.",
                n,
                number=_spelled(n),
            )
        elif move.kind is Kind.BUILD:
            self._does = Message("Builds {value}", value=value)
            self._safe = Message("Builds {value}, and leaves no sweep open.", value=value)
        else:
            self._does = Message("Trails {card}", card=card)
            self._safe = Message("Trails {card}, and leaves no sweep open.", card=card)

    def sentences(self) -> Iterator[Text]:
        view, n = self._view, self._view.rules.sweep_points
        if self._outcome.sweep and n:
            yield counted(
                "Sweeps the table for {number} point.", "Sweeps the table for {number} points.", n, number=_spelled(n)
            )
        if len(list(islice(legal_moves(view.position), 2))) == 1:
            yield Message("{move}: it is your only move.", move=self._does)
        if is_ending(view) and (ending := self._ending()):
            yield ending
        yield from {Kind.TAKE: self._take, Kind.BUILD: self._build, Kind.TRAIL: self._trail}[self._move.kind]()
        if self._roomy and n and not self._open_to_sweep(self._after.table):
            yield self._safe
        yield Message("{move}: it does best against the hands you may be facing.", move=self._does)

    def _ending(self) -> Text | None:
        try:
            lead = EndgameSolver(self._view, ENDING_BUDGET // 4, for_match=False).value(self._move) // POINT
        except TooMuchWorkError:
            return None
        blanks = {"move": self._does, "number": _spelled(abs(lead))}
        if lead > 0:
            return counted(
                "{move}: with best play you end the round {number} point ahead.",
                "{move}: with best play you end the round {number} points ahead.",
                lead,
                **blanks,
            )
        if lead < 0:
            return counted(
                "{move}: with best play you end the round {number} point behind.",
                "{move}: with best play you end the round {number} points behind.",
                -lead,
                **blanks,
            )
        return Message("{move}: with best play you end the round level.", move=self._does)

    def _take(self) -> Iterator[Text]:
        view, move, n = self._view, self._move, len(self._move.targets) + 1
        piles = list(view.piles)
        piles[view.side] += (move.card, *move.targets)
        before, after = (tallies(view.rules, each, view.sweeps) for each in (view.piles, tuple(piles)))
        for old, new in zip(before, after, strict=True):
            if old.clinched is None and new.clinched == view.side:
                yield counted(
                    "Takes {number} card, which makes sure of {goal}.",
                    "Takes {number} cards, which makes sure of {goal}.",
                    n,
                    number=_spelled(n),
                    goal=new.line.phrase,
                )
        if self._prizes:
            blanks = {"number": _spelled(n), "prizes": all_of(self._prizes[:2])}
            yield counted(
                "Takes {number} card, including {prizes}.", "Takes {number} cards, including {prizes}.", n, **blanks
            )
        if self._stolen:
            yield Message("Takes a rival's build of {value} before they can.", value=self._stolen[0].value)
        for build in self._builds:
            if build.owner == view.seat:
                yield Message("Brings home your build of {value}.", value=build.value)
            elif build.owner is not None:
                yield Message("Brings home your partner's build of {value}.", value=build.value)
        if self._roomy:
            bigger = [each for each in self._takes() if len(each.targets) > len(move.targets)]
            if not bigger:
                yield Message("{move}: no take wins more cards.", move=self._does)
            left = (check(view.position, each).table for each in bigger)
            if not self._open_to_sweep(self._after.table) and all(map(self._open_to_sweep, left)):
                yield Message("{move}: taking more would leave a sweep.", move=self._does)

    def _build(self) -> Iterator[Text]:
        view, rules, value, build = self._view, self._view.rules, self._move.value, self._outcome.build
        assert build
        if self._stolen:
            old = self._stolen[0].value
            yield Message("Builds {value}, and takes over a rival's build of {old}.", value=value, old=old)
        holders = [card for card in self._after.hand if self._can_take((build,), card, view.seat)]
        if not holders:
            return
        blanks = {"value": value, "card": rules.card_title(max(holders, key=rules.points))}
        unseen = sum(any(value in rules.hand_values(card, seat) for seat in self._others) for card in view.unseen)
        if not unseen:
            yield Message("Builds {value}: nobody else can hold a card worth {value}.", value=value)
        if self._prizes:
            yield Message(
                "Builds {value}, so that your {card} can bring home {prize}.", prize=self._prizes[0], **blanks
            )
        if unseen == 1:
            yield Message("Builds {value}: only one unseen card is worth {value}.", value=value)
        if build.multiple:
            yield Message("Builds {value} as a multiple build, which nobody can raise.", value=value)
        yield counted(
            "Builds {value}, so that your {card} can take {number} card at once.",
            "Builds {value}, so that your {card} can take {number} cards at once.",
            len(build.cards) + 1,
            number=_spelled(len(build.cards) + 1),
            **blanks,
        )

    def _trail(self) -> Iterator[Text]:
        view, rules, card, table = self._view, self._view.rules, self._move.card, self._after.table
        if self._roomy:
            if self._open_to_sweep(view.table) and not self._open_to_sweep(table):
                yield Message("Trails {card}, which guards against a sweep.", card=card.name)
            rivals = (holding(rules, table, each, seat) for each in view.unseen for seat in self._others)
            if not any(card in takeable(rival, rival.hand[0]) for rival in rivals):
                yield Message("Trails {card}: no unseen card can take it from this table.", card=card.name)
            for held in self._after.hand:
                if card in takeable(self._after, held):
                    title = rules.card_title(held)
                    yield Message("Trails {card}, which sets up a take for your {held}.", card=card.name, held=title)
        kept = prizes_among(rules, self._after.hand)
        if kept and not self._prizes:
            yield Message("Trails {card}, and keeps {prize} in hand.", card=card.name, prize=rules.card_title(kept[0]))
        if not any(self._takes()):
            yield Message("Trails {card}: you have nothing to take.", card=card.name)

    def _takes(self) -> Iterator[Move]:
        return (move for card in self._view.hand for move in takes(self._view.position, card))

    def _can_take(self, table: Table, card: Card, seat: int) -> bool:
        """Whether the card could take all of this table."""
        return is_legal(holding(self._view.rules, table, card, seat), Move.take(card, table))

    def _open_to_sweep(self, table: Table) -> bool:
        sweeps = (self._can_take(table, card, seat) for card in self._view.unseen for seat in self._others)
        return bool(self._view.rules.sweep_points) and any(sweeps)


def _spelled(number: int) -> Text:
    return _NUMBERS[number - 1] if 0 < number <= len(_NUMBERS) else verbatim(number)
