"""Games that the program does not ship: they are played, compared, pickled and saved by their content."""

import json
import pickle
import random
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from game.engine import Card, Rules, RulesError, legal_moves
from game.engine.advice import richest_take, takeable
from game.engine.cards import cards_of
from game.engine.content import PARTS, to_data
from game.engine.games import GAMES, MOST_CARDS
from game.engine.parts.dealing import Passes
from game.engine.parts.lines import Line
from game.engine.parts.owned_builds import OwnedBuilds
from game.engine.parts.stacks import Stacks
from game.engine.parts.taking import Groups, Taking
from game.engine.parts.values import SeatValues
from game.text import BLANK, Message
from tests.engine.new_game import HEARTS
from tests.engine.samples import at, rounds

CLASSIC = GAMES["classic"]
RICHER = replace(CLASSIC, lines=(replace(CLASSIC.lines[0], points=5), *CLASSIC.lines[1:]))
CHARMED = replace(GAMES["zwicker"], seat_values=(SeatValues(0, {"7": (1, 7)}),), defaults={"must_capture": True})
OTHERS = [HEARTS, RICHER, CHARMED, replace(GAMES["spade"], name="mine")]


def saved(rules):
    return json.loads(json.dumps(rules.to_dict()))


@pytest.mark.parametrize("game", OTHERS)
def test_rules_survive_a_save_and_a_pickle(game):
    rules = Rules.of(game, players=3)
    for copy in (Rules.from_dict(saved(rules)), pickle.loads(pickle.dumps(rules))):
        assert (copy, hash(copy), copy.lines, copy.pack) == (rules, hash(rules), rules.lines, rules.pack)
        assert copy.values(Card("7H"), 0) == rules.values(Card("7H"), 0)
        assert copy not in [Rules.of(other, players=3) for other in GAMES if other not in ("draw", "scopone")]


def test_rules_hash_as_those_of_the_process_that_unpickles_them():
    rules = Rules.of(HEARTS)
    hash(rules)
    code = "import pickle, sys; r = pickle.load(sys.stdin.buffer); assert r in {type(r).from_dict(r.to_dict())}"
    subprocess.run([sys.executable, "-c", code], input=pickle.dumps(rules), check=True, cwd=Path(__file__).parents[2])


def test_a_shipped_game_saves_by_name_however_it_was_made():
    assert Rules.of(replace(RICHER, lines=CLASSIC.lines), target=5).to_dict() == {"game": "classic", "target": 5}


def test_the_parts_keep_the_names_that_saves_know_them_by():
    names = "SeatValues Worths Passes Groups OwnedBuilds Stacks Most AtLeast Each Prizes Sweeps FirstTo"
    assert set(names.split()) <= {part.__name__ for part in PARTS}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"part": "Rules"}, "Unknown part 'Rules'"),
        ({"taking": {"part": "Stacks"}}, "Unknown part 'Stacks' in the game's taking"),
        ({"colour": "red"}, "Unknown key 'colour'"),
        ({"ending": {"part": "FirstTo"}}, "lacks its target"),
        ({"ending": {"part": "FirstTo", "target": 0}}, "target must be"),
        ({"name": "../x"}, "needs a name"),
        ({"title": "x" * 301}, "title cannot be"),
        ({"pack": ["AS", "ZZ"]}, "pack cannot be 'ZZ'"),
        ({"pack": ["AH"] * 30}, "no card twice"),
        ({"pack": ["AH"] * 1000}, "pack cannot be"),
        ({"pack": ["AH", "KH"]}, "too small to deal"),
        ({"lines": []}, "a scoring line"),
        ({"values": {"A": [26]}}, "values from 1 to 25"),
        ({"values": {"A": [10**9]}}, "cannot be 1000000000"),
        ({"values": {rank: [1, 2, value] for value, rank in enumerate("6789TJQKA", 4)}}, "several values"),
        ({"dealing": {"part": "Passes", "to_hands": [0], "to_table": [4]}}, "hands of 1 to 10"),
        ({"defaults": {"luck": True}}, "Unknown house rule 'luck'"),
        ({"defaults": {"partners": True}}, "needs four players"),
    ],
)
def test_a_saved_game_that_makes_no_sense(change, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.from_dict({"game": to_data(HEARTS) | change})


def test_any_damage_to_a_saved_game_is_refused_or_harmless():
    def places(data):
        for key in data if isinstance(data, dict) else range(len(data))[:3] if isinstance(data, list) else ():
            yield data, key
            yield from places(data[key])

    dice, refused = random.Random(1), 0
    for _ in range(400):
        data = saved(Rules.of(dice.choice(OTHERS)))
        holder, key = dice.choice(list(places(data["game"])))
        holder[key] = dice.choice([None, True, -1, 0, 3, 1e999, "", "7H", "Most", [], [[1]], [3], {}, {"part": []}])
        try:
            rules = Rules.from_dict(data)
        except RulesError:
            refused += 1
        else:
            assert Rules.from_dict(saved(rules)) == rules
    assert 200 < refused < 400


def test_a_game_has_its_own_defaults_and_may_fix_them():
    game = replace(CLASSIC, defaults={"players": 4, "partners": True, "raise_own": False}, fixed=("players",))
    assert (Rules.of(game).sides, Rules.of(game).house_rules) == (2, {})
    assert Rules.of(game, raise_own=True, players=4).house_rules == {"raise_own": True}
    with pytest.raises(RulesError, match="players cannot be changed"):
        Rules.of(game, players=3)


def test_lines_are_cut_to_the_pack():
    rules = Rules.of(replace(CLASSIC, pack=cards_of("3456789TJQ")))
    assert {line.id: line.goal for line in rules.lines} == {"cards": 21, "spades": 6, "big-cassino": 0, "sweeps": 0}
    jokers = replace(GAMES["zwicker"], lines=(MOST_CARDS,))
    assert [Rules.of(jokers, jokers=choice).lines[0].goal for choice in (True, False)] == [30, 27]


def test_greedy_worths_are_the_games_own_or_come_from_its_lines():
    assert Rules.of("classic").greedy_worth(Card("2S")) == pytest.approx(1.35)
    assert Rules.of("diamond").greedy_worth(Card("7D")) == pytest.approx(1.53)
    worths = [Rules.of(HEARTS).greedy_worth(Card(card)) for card in ("QH", "QS", "7H", "7S")]
    assert worths == sorted(set(worths), reverse=True)


@pytest.mark.parametrize("dealing", [HEARTS.dealing, Passes((5, 4), (0, 0))])
def test_whole_rounds_of_a_new_game(dealing):
    for steps in rounds(replace(HEARTS, dealing=dealing)):
        rules, end = steps[0].before.rules, steps[-1].after
        assert sorted(card for pile in end.round.piles for card in pile) == sorted(HEARTS.pack)
        assert end.round.deal == rules.deals
        assert [type(event).__name__ for step in steps for event in step.events].count("LastDeal") == 1
        queens = next(tally for tally in end.results[0].tallies if tally.line.id == "queens")
        for pile, points in zip(end.round.piles, queens.points, strict=True):
            assert points == queens.line.points * sum(card.rank == "Q" for card in pile)


def test_a_new_kind_of_line_needs_only_say_what_it_counts():
    @dataclass(frozen=True)
    class LastTake(Line):
        def counted_cards(self, captures):
            return tuple(pile[-1:] * (side == captures.last_taker) for side, pile in enumerate(captures.piles))

        def explanation(self, rules):
            return BLANK

    for steps in rounds(replace(HEARTS, lines=(LastTake("last-take", Message("Last take"), 3), *HEARTS.lines))):
        end = steps[-1].after
        last = next(tally for tally in end.results[0].tallies if tally.line.id == "last-take")
        assert sum(last.points) == last.points[end.round.last_taker] == dict(end.rules.line_points).get("last-take", 3)


def test_a_new_way_of_taking_needs_only_check_and_list():
    @dataclass(frozen=True)
    class Matching(Taking):
        check, summary, topics = Groups.check, Groups.summary, Groups.topics

        def takes(self, position, card):
            return ((loose,) for loose in position.loose if loose.rank == card.rank)

    position = at("8C 8D 5H 3H", "8S", replace(CLASSIC, taking=Matching()), must_capture=True)
    assert list(map(str, legal_moves(position))) == ["take 8S 8C", "take 8S 8D"]
    assert takeable(position, Card("8S")) == {"8C", "8D"}
    assert str(richest_take(replace(position, table=position.table[1:3]), Card("8S"))) == "take 8S 8D"


def test_a_subclass_does_not_inherit_the_claims_that_a_search_relies_on():
    claims = {Groups(): "any_groups", OwnedBuilds(): "of_groups", Stacks(): "one_on_one", MOST_CARDS: "by_number"}
    for part, claim in claims.items():
        changed = type("Changed", (type(part),), {})(**vars(part))
        assert (getattr(part, claim), getattr(changed, claim)) == (True, False)
