"""Whether the cards on the screen are the engine's."""

from collections import Counter

from game.engine.position import cards_in
from game.play.shown_round import ShownRound


def assert_cards_agree(table):
    """The sprites against the picture; and, when nothing is left to show, the picture against the match."""
    card_layer, director = table.tabletop.cards, table.director
    if table.animator.busy:
        return
    picture = card_layer.shown_round
    assert set(card_layer.table) == set(cards_in(picture.table))
    for sprites, cards in zip(card_layer.hands, picture.hands, strict=True):
        assert Counter(sprite.face and sprite.face.card for sprite in sprites) == Counter(cards)
    if not (director.events or director.holding):
        assert picture == ShownRound.of(director.match, director.watched)


def faces_in_hands(table):
    """The hand cards that someone looking at the screen could read, by seat."""
    hands = enumerate(table.tabletop.cards.hands)
    return {seat: seen for seat, hand in hands if (seen := {each.face.card for each in hand if each.shows_face})}
