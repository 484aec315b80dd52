import pytest

from game.engine import Match, Rules, RulesError, shuffled
from tests.engine.samples import every_game

ALL = set(every_game)
BUILDING = {"classic", "draw", "royal", "spade", "royal-spade", "diamond", "dominican"}
FORTY = {"scopa", "scopone", "escoba"}


@pytest.mark.parametrize(
    ("name", "usual", "other", "games", "other_by_default"),
    [
        ("players", 2, 4, ALL - {"draw", "scopone"}, {"scopone"}),
        ("partners", False, True, set(), {"scopone"}),
        ("draw", False, True, ALL - {"draw", "scopone"}, {"draw"}),
        ("sweeps", True, False, ALL, ()),
        ("count_out", False, True, ALL - {"dominican"}, ()),
        ("must_capture", False, True, ALL, FORTY),
        ("courts", "one", "any", {"classic", "draw", "spade"}, ()),
        ("ace_high", False, True, {"royal", "royal-spade"}, ()),
        ("raise_own", True, False, BUILDING, {"dominican"}),
        ("owner_may_trail", False, True, BUILDING, ()),
        ("builds_in_sums", False, True, BUILDING, ()),
        ("twin_builds", True, False, BUILDING, ()),
        ("jokers", True, False, {"zwicker"}, ()),
        ("points", {}, {"cards": 20, "last-take": 4}, ALL, ()),
        ("cancel_sweeps", False, True, ALL, {"finnish", "dominican"}),
        ("must_pair", False, True, BUILDING, {"dominican"}),
        ("loose_in_raise", False, True, BUILDING, ()),
        ("partner_builds", False, True, set(), ()),
        ("carry_ties", False, True, {"finnish"}, {"finnish"}),
        ("ten_stops_sweeps", False, True, {"finnish"}, {"finnish"}),
        ("finish", False, True, {"dominican"}, {"dominican"}),
    ],
)
def test_a_house_rule_is_refused_by_name_where_it_means_nothing(name, usual, other, games, other_by_default):
    for game in every_game:
        default, changed = (other, usual) if game in other_by_default else (usual, other)
        assert Rules.of(game, **{name: default}) == Rules.of(game)
        if game in games:
            assert Rules.of(game, **{name: changed}).to_dict() == {"game": game, name: changed}
        else:
            with pytest.raises(RulesError, match=name):
                Rules.of(game, **{name: changed})


def test_points_at_their_usual_figures_are_no_house_rule():
    assert Rules.of("classic", points={"cards": 3, "last-take": 0}) == Rules.of("classic")


def test_only_finnish_is_drawn_by_more_than_two():
    assert Rules.of("finnish", players=4, draw=True).deals == 1


def test_scopa_is_shuffled_again_rather_than_dealt_with_three_kings_on_the_table():
    def kings(game, seed):
        rules = Rules.of(game, players=2 + seed % 3)
        match, _ = Match.start(rules).deal(shuffled(rules, seed))
        return sum(card.rank == "K" for card in match.round.table)

    unlucky = [seed for seed in range(1500) if kings("diamond", seed) > 2]
    assert unlucky
    assert all(kings("scopa", seed) <= 2 for seed in unlucky)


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
        ({"game": "swedish", "players": 3, "draw": True}, "draw needs two players"),
        ({"game": "scopone", "sweeps_until": "last-deal"}, "sweeps_until cannot be last-deal in scopone"),
        ({"game": "dithmarschen", "players": 4, "partners": True, "partner_builds": True}, "partner_builds needs"),
        ({"game": "classic", "points": 3}, "must be an object"),
        ({"game": "classic", "points": {"primiera": 1}}, "no line of classic: 'primiera'"),
        ({"game": "classic", "points": {"aces": 21}}, "from 0 to 20"),
        ({"game": "classic", "points": {"aces": True}}, "from 0 to 20"),
    ],
)
def test_rules_that_make_no_sense(rules, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.from_dict(rules)
