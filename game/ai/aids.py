"""Help that is quick enough to work out within a frame."""

from game.engine import Move, PlayerView, Position, check, is_legal


def warning(view: PlayerView, move: Move) -> str | None:
    """What a legal move leaves open to a card that the player has not seen, if anything."""
    table = check(view.position, move).table
    if view.rules.sweep_points and 0 < len(table) < 6:
        for card in view.unseen:
            if not card.is_joker and is_legal(Position(view.rules, table, (card,), -1), Move.take(card, table)):
                return f"This leaves a sweep for any {card.index_text}."
    return None
