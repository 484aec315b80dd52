"""Help that is quick enough to work out within a frame."""

from game.ai.threats import Threats, prizes_among, title
from game.engine import Card, Move, PlayerView, check

_CROWDED = 8  # things on the table, beyond which the other moves are not looked at
_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king", "X": "joker"}


def warning(view: PlayerView, move: Move) -> str | None:
    """The sweep or prize that a legal move leaves open to an unseen card, if another move would do better."""
    table = check(view.position, move).table
    threats = Threats(view)
    model = threats.model
    left = model.table_of(table)
    sweepers, prizes = threats.sweepers(left), threats.open_prizes(table)
    if not sweepers and not prizes:
        return None
    if len(view.table) > _CROWDED:
        needless = move.card in prizes and len(prizes_among(view, view.hand)) < len(view.hand)
        return _prize(view, move.card, prizes[move.card]) if needless else None
    others = [step[2] for step in model.steps(model.table_of(view.table), model.hand(view.hand), view.seat)]
    if sweepers and not all(map(threats.sweepers, others)):
        return f"This leaves a sweep for {_any_of(sweepers)}."
    if prizes and min(map(threats.open_points, others)) < threats.open_points(left):
        prize = move.card if move.card in prizes else next(iter(prizes))
        return _prize(view, prize, prizes[prize])
    return None


def _prize(view: PlayerView, prize: Card, takers: list[Card]) -> str:
    return f"This leaves {title(view, prize)} open to {_any_of(takers)}."


def _any_of(cards: list[Card]) -> str:
    """Names up to three of the ranks."""
    *most, last = [_RANK_NAMES.get(card.rank, card.index_text) for card in cards[:3]]
    listed = f"{', '.join(most)} or {last}" if most else last
    return f"{'an' if listed[0] in 'a8' else 'a'} {listed}"
