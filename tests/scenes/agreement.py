"""Whether the cards on the screen are the engine's."""

from collections import Counter
from dataclasses import replace

from game.engine.position import cards_in
from game.play.shown_round import ShownRound
from game.scenes.puzzles.mode import PuzzleMode


def assert_cards_agree(table):
    """The sprites against the picture; and, when nothing is left to show, the picture against the match."""
    card_layer, director = table.tabletop.cards, table.director
    if table.animator.busy:
        return
    picture = card_layer.shown_round
    assert set(card_layer.table) == set(cards_in(picture.table))
    for sprites, cards in zip(card_layer.hands, picture.hands, strict=True):
        assert Counter(sprite.face and sprite.face.card for sprite in sprites) == Counter(cards)
    if not director.events:
        # A puzzle shows the round's points in place of the match's.
        scores = picture.scores if isinstance(table.mode, PuzzleMode) else director.match.scores
        assert picture == replace(ShownRound.of(director.match, director.watched), scores=scores)


def faces_in_hands(table):
    """The hand cards that someone looking at the screen could read, by seat."""
    hands = enumerate(table.tabletop.cards.hands)
    return {seat: seen for seat, hand in hands if (seen := {each.face.card for each in hand if each.shows_face})}
