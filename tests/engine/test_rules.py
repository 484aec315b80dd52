import pytest

from game.engine import Rules, RulesError
from tests.engine.samples import every_game

ALL = set(every_game)
OWNED = ALL - {"zwicker"}


@pytest.mark.parametrize(
    ("name", "default", "other", "games"),
    [
        ("players", 2, 4, ALL - {"draw"}),
        ("partners", False, True, set()),
        ("sweeps", True, False, ALL),
        ("count_out", False, True, ALL),
        ("must_capture", False, True, ALL),
        ("courts", "one", "any", {"classic", "draw", "spade"}),
        ("ace_high", False, True, {"royal", "royal-spade"}),
        ("raise_own", True, False, OWNED),
        ("owner_may_trail", False, True, OWNED),
        ("builds_in_sums", False, True, OWNED),
        ("twin_builds", True, False, OWNED),
        ("jokers", True, False, {"zwicker"}),
    ],
)
def test_a_house_rule_is_refused_by_name_where_it_means_nothing(name, default, other, games):
    for game in every_game:
        assert Rules.of(game, **{name: default}) == Rules.of(game)
        if game in games:
            assert Rules.of(game, **{name: other}).to_dict() == {"game": game, name: other}
        else:
            with pytest.raises(RulesError, match=name):
                Rules.of(game, **{name: other})


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({}, "must name a game"),
        ({"game": ["classic"]}, "Unknown game"),
        ({"game": "classic", "players": 3, "draw": True}, "draw needs two players"),
        ({"game": "draw", "draw": False}, "cannot be turned off"),
        ({"game": "classic", "players": 3, "partners": True}, "partners needs four"),
        ({"game": "classic", "players": 5}, "from 2 to 4"),
        ({"game": "classic", "target": 0}, "from 1 to 200"),
        ({"game": "classic", "target": True}, "from 1 to 200"),
        ({"game": "classic", "sweeps": 0}, "false or true"),
        ({"game": "classic", "courts": "two"}, "one or one-or-three or any"),
    ],
)
def test_rules_that_make_no_sense(rules, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.from_dict(rules)
