"""A venue may play any game, under any of its house rules."""

import pytest

from game.cli import main
from game.engine import Rules
from game.engine.games import GAMES
from game.engine.house_rules import HOUSE_RULES
from game.play.record import Seat
from game.play.tour.progress import Difficulty
from game.play.tour.seating import setup_for, terms
from game.play.tour.stars import FeatState, feat_progress
from game.venues.loading import load_venue
from game.venues.starter import copy_starter
from tests.play.touring import play_out
from tests.venues.making import ADA, CAST, ada_has, make, map_has, properties, refusal, warnings

NO_RULES = "target=11, ace_high=true", ""
THREE = CAST + '[bo]\nname = "Bo"\n'


def playing(game):
    return 'value="royal"', f'value="{game}"'


def in_pairs():
    """The swaps that seat three opponents with each other."""
    bo = properties(level=1, partner="ada", joined_by="zoë")
    zoe = '<property name="style" value="sweeper"/>'
    return (
        ada_has(partner="bo", joined_by="zoë", rounds=1),
        (zoe, '<property name="partner" value="ada"/><property name="joined_by" value="bo"/>'),
        ('<object id="5"', f'<object id="20" name="bo" type="opponent" x="240" y="130">{bo}</object><object id="5"'),
    )


def terms_of(folder):
    venue = load_venue(folder, thorough=False)
    assert not venue.warnings
    return [(str(term.title), str(term.meaning)) for term in terms(venue, venue.opponent("ada"))[1:]]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_and_its_usual_feats_can_be_done(tmp_path, game):
    seats, cast = (in_pairs(), THREE) if game == "scopone" else ([ada_has(rounds=1)], CAST)
    venue = load_venue(make(tmp_path, playing(GAMES[game].title), NO_RULES, *seats, cast=cast), thorough=False)
    ada = venue.opponent("ada")
    setup = setup_for(venue, ada, Seat("Me"), Difficulty.STANDARD)
    assert (setup.rules.game.name, venue.warnings) == (game, ())
    players, done = [("greedy", ""), ("random", "")] * 2, set()
    for seed in range(60):
        feats = feat_progress(ada.challenge, play_out(setup, seed, players)[0])
        done |= {each.feat.kind for each in feats if each.state is FeatState.DONE}
        if len(done) == 2:
            break
    assert done == {"sweeps", "aces"}


def test_the_starter_can_be_given_a_game_without_builds(tmp_path):
    file = copy_starter(tmp_path) / "my-venue.tmx"
    file.write_text(file.read_text("utf-8").replace('"classic"', '"scopa"'), "utf-8")
    assert load_venue(file, thorough=False).game.name == "scopa"


@pytest.mark.parametrize(
    ("game", "given", "mend"),
    [
        ("scopone", {}, "two pairs; give every opponent a partner and a joined_by"),
        ("scopone", {"joined_by": "zoë"}, "two pairs"),
        ("draw", {"joined_by": "zoë"}, "played by two; remove joined_by"),
        ("scoppa", {}, "did you mean 'scopa'?"),
        ("scopa", {"feat1": "builds 1"}, "has no builds; choose another"),
        ("scopa", {"rules": "points.spades=1"}, "choose from cards, diamonds"),
        ("royal", {"rules": "points=3"}, "as in 'points.cards=1"),
        ("royal", {"rules": "points.cards=lots"}, "a whole number from 0 to 20"),
        ("royal", {"joined_by": "Zoë"}, "choose from zoë"),
    ],
)
def test_what_a_game_cannot_do_is_refused_with_the_mend(tmp_path, game, given, mend):
    assert mend in refusal(make(tmp_path, playing(game), NO_RULES, ada_has(**given)))


def test_points_are_laid_over_the_maps_a_line_at_a_time(tmp_path):
    make(
        tmp_path, map_has(rules="points.cards=2, points.aces=0"), ada_has(rules="points.cards=1，points.big_cassino=５")
    )
    assert terms_of(tmp_path) == [
        ("Most cards: 1 pt", "Usually 3 pts."),
        ("Big Cassino: 5 pts", "Usually 2 pts."),
        ("Aces: 0 pts each", "Usually 1 pt each."),
    ]


def test_points_may_be_a_class_inside_the_rules(tmp_path):
    points = f'<property name="points" type="class">{properties(cards=1, aces=2)}</property>'
    rules = f'<property name="rules" type="class"><properties>{points}</properties></property>'
    challenge = load_venue(make(tmp_path, (ADA, ADA + rules))).opponent("ada").challenge
    assert challenge.rules.house_rules == {"points": {"cards": 1, "aces": 2}}


@pytest.mark.parametrize("game", ["royal", "zwicker", "finnish", "dominican", "scopa"])
def test_the_terms_never_state_a_rule_that_is_turned_off(tmp_path, game):
    plain = Rules.of(game)
    for rule in HOUSE_RULES.values():
        if rule.offered(plain) and rule.chosen(plain) is True:
            [(title, meaning)] = terms_of(make(tmp_path, playing(game), NO_RULES, ada_has(rules=f"{rule.name}=false")))
            assert title != rule.title
            assert meaning != rule.meaning(plain)


def test_the_terms_give_a_choice_and_leave_out_what_is_pointless(tmp_path):
    [(title, meaning)] = terms_of(make(tmp_path, ada_has(rules="sweeps until=last-card")))
    assert (title, meaning) == ("Sweeps count until: The last card", "The round’s last card makes no sweep.")
    assert len(terms_of(make(tmp_path, ada_has(rules="sweeps=false, cancel_sweeps=true")))) == 1


def test_the_maps_rules_may_need_partners(tmp_path):
    make(tmp_path, map_has(rules="partner_builds=true"), *in_pairs(), cast=THREE)
    assert "Build for a partner" in dict(terms_of(tmp_path))


def test_a_line_for_the_last_deal_warns_where_there_is_only_one(tmp_path):
    make(tmp_path, playing("scopone"), NO_RULES, *in_pairs(), cast=THREE + 'last_deal = "Last orders."')
    assert "[bo]: last_deal is never said" in warnings(tmp_path)


def test_an_opponent_with_a_game_of_their_own_is_listed_with_it(tmp_path, capsys):
    assert main(["check-level", str(make(tmp_path, ada_has(rules="game=scopa")))]) == 0
    assert "match: Scopa; First to 11" in capsys.readouterr().out
