"""What the first release offered other programs still works."""

import json
import pickle
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine import Card, Rules
from game.play.rush import events
from tests.engine import released

PINNED = json.loads((Path(__file__).parent / "released.json").read_text("utf-8"))


def test_every_export_keeps_its_name_arguments_and_attributes():
    now = released.interface()
    for name, arguments in PINNED.items():
        if "." in name:
            assert name in now
        if "." in name and arguments is not None:
            assert now[name][: len(arguments)] == arguments, name
            assert all(added.endswith("=") for added in now[name][len(arguments) :]), name


@pytest.mark.parametrize("game", released.GAMES)
def test_a_games_attributes_hold_what_they_did(game):
    assert released.facts(game) == PINNED[game]


def test_legal_moves_come_in_the_same_order():
    assert released.order_of_moves() == PINNED["order of moves"]


def test_rules_can_be_constructed_replaced_hashed_and_pickled():
    royal = Rules.of("royal")
    rules = Rules(royal.game, 11, False, 3)
    assert {rules} == {replace(royal, target=11, players=3), pickle.loads(pickle.dumps(rules))}
    assert replace(rules, ace_high=True).values(Card("AS")) == (1, 14)


@pytest.mark.parametrize("page", ["engine.md", "rush.md"])
def test_the_manuals_examples_run(page):
    examples = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs" / page).read_text("utf-8"), re.S)
    assert examples
    for example in examples:
        exec(example, {})


def test_rush_events_keep_their_names():
    names = ["Played", "Fumbled", "ComboChanged", "Swept", "Hurried", "Drew", "Dropped", "LevelUp", "Ended"]
    assert set(events.Event.__args__) == {getattr(events, name) for name in names}
