"""Choosing the model that a search runs on."""

from game.ai.bitset_model import BitsetModel
from game.ai.model import SearchModel
from game.ai.one_group_model import OneGroupModel
from game.engine import PlayerView, Rules


def model_for(view: PlayerView, every: bool = False, prize_bias: int = 0) -> SearchModel:
    """The quickest model that fits the game's parts."""
    # The quick models forget which cards are which, so past the first move they miss what a take's shape pays.
    exact = every and any(line.for_takes for line in view.rules.lines)
    return (SearchModel if exact else _quickest(view.rules))(view, every, prize_bias)


def _quickest(rules: Rules) -> type[SearchModel]:
    game, building = rules.game, rules.game.building
    if game.seat_values or rules.partner_builds:
        return SearchModel
    if game.taking.single_group and not building.has_builds:
        plain = all(len(rules.values(card)) == len(rules.hand_values(card)) == 1 for card in rules.pack)
        return OneGroupModel if plain else SearchModel
    known = building.of_groups or building.one_on_one or building.up_or_down or not building.has_builds
    return BitsetModel if game.taking.any_groups and known and _pairs_by_value(rules) else SearchModel


def _pairs_by_value(rules: Rules) -> bool:
    """Whether the cards that `must_pair` ties together can be told from their values."""
    kinds = {(card.rank, rules.values(card), rules.hand_values(card)) for card in rules.pack if rules.must_pair}
    valued = [values for _, values, in_hand in kinds if values or in_hand]
    return (
        len({rank for rank, _, _ in kinds}) == len(kinds)
        and len(set(valued)) == len(valued)
        and all(values == in_hand for _, values, in_hand in kinds)
    )
