"""Choosing a game, seats and house rules."""

import pytest

from game.engine import Rules
from game.engine.games import GAMES
from game.engine.house_rules import HOUSE_RULES
from game.play import rule_choices, seating
from game.play.draft import Draft
from game.play.record import Seat, Setup
from game.play.rule_sets import RuleSet
from game.play.rule_words import house_rules, rule_title


def drafted(game="classic", **house_rules):
    rules = Rules.of(game, **house_rules)
    return Draft.of(Setup(rules, (Seat("Ann"), *map(seating.computer, range(2, rules.players + 1)))))


def through(draft, *games):
    for game in games:
        draft = draft.in_game(GAMES[game])
    return draft


def edited(draft):
    return draft.changed(seating.with_seat(draft.setup, 1, seating.computer(5)))


@pytest.mark.parametrize("first", GAMES)
def test_no_game_leaves_its_defaults_in_another(first):
    for second in GAMES:
        assert through(drafted(first), second).setup.rules == Rules.of(second)
        assert through(edited(through(drafted(), first)), second).setup.rules == Rules.of(second)


def test_looking_through_every_game_loses_nothing():
    draft = drafted(players=3, must_capture=True, courts="any", points={"big-cassino": 3}, sweeps_until="last-deal")
    draft = draft.changed(seating.with_head_start(draft.setup, 2, 15))
    assert through(draft, *GAMES, "classic").setup == draft.setup


@pytest.mark.parametrize("game", GAMES)
def test_four_start_as_partners_where_that_is_the_custom(game):
    paired = game in ("scopa", "scopone", "dithmarschen")
    assert through(drafted(players=4), game).setup.rules.partners == paired
    assert drafted(game).reseated((4, False)).setup.rules.partners == paired


def test_four_may_still_play_scopa_each_for_themselves():
    rules = through(drafted(players=4), "scopa").reseated((4, False)).setup.rules
    assert rules == Rules.of("scopa", players=4)


@pytest.mark.parametrize("seats", [{}, {"players": 3}, {"players": 4}, {"players": 4, "partners": True}])
@pytest.mark.parametrize("game", ["scopone", "scopa", "draw"])
def test_leaving_a_game_that_chose_the_seats_brings_back_the_players_own(game, seats):
    after = through(edited(through(drafted(**seats), game)), "royal").setup
    assert (after.rules, len(after.seats), after.seats[1].level) == (Rules.of("royal", **seats), after.rules.players, 5)


def test_a_price_follows_only_to_a_line_that_is_the_same():
    draft = drafted(points={"spades": 4, "aces": 2})
    assert through(draft, "royal").setup.rules.house_rules == {"points": {"spades": 4, "aces": 2}}
    assert through(draft, "spade").setup.rules.house_rules == {"points": {"aces": 2}}
    assert through(draft, "scopa").setup.rules.house_rules == {}


def test_a_saved_set_stays_with_its_own_game():
    draft = drafted(players=3, points={"aces": 2}, must_capture=True)
    sets = [RuleSet("Gran’s", draft.setup.rules)]
    royal = draft.in_game(GAMES["royal"], sets)
    assert royal.setup.rules == Rules.of("royal", players=3)
    assert royal.in_game(GAMES["classic"], sets).setup == draft.setup


@pytest.mark.parametrize("game", ["scopa", "finnish"])
def test_house_rules_are_titled_in_the_games_own_word_for_a_sweep(game):
    rules = Rules.of(game)
    assert not [name for name in HOUSE_RULES if "sweep" in rule_title(name, rules).lower()]
    assert house_rules(Rules.of(game, sweeps=False)) == [f"{rules.game.sweep.names} score: off"]


def test_saved_rules_change_the_seats_only_if_they_must():
    three = drafted(players=3, count_out=True)
    assert three.under("", Rules.of("scopa", target=21)).setup.rules == Rules.of("scopa", players=3, target=21)
    for rules in (Rules.of("royal", draw=True), Rules.of("royal", players=4, partners=True, partner_builds=True)):
        assert three.under("", rules).setup.rules == rules


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_a_game_offers_is_in_one_group(game):
    for seats in ((2, False), (4, True)):
        rules = seating.with_seating(drafted(game).setup, seats).rules
        shown = [rule.name for _, members in rule_choices.groups(rules) for rule in members]
        offered = {name for name, rule in HOUSE_RULES.items() if rule.offered(rules)}
        assert sorted(shown) == sorted(offered - {"players", "partners", "points"})
