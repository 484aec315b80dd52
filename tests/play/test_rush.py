import json
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from game.engine import Card, IllegalMoveError, Rules, check, parse_move, parse_position
from game.engine.position import Kind, cards_in
from game.play.rush import Run, daily_seed, tuning
from game.play.rush.events import ComboChanged, Drew, Dropped, Ended, Fumbled, HouseStopped, Hurried, LevelUp, MoveMade
from tests.benchmarks.rush import BUILDER, HAMMERER, MASHER

COURTS = "JS JH JD JC QS QH QD QC"


def at(table, hand, combo=1):
    """A run that has come to this position."""
    run, position = Run(1), parse_position(tuning.RULES, table, hand)
    run.table, run.hand, run.combo, run.started = position.table, position.hand, combo, True
    run.next_card, *run._stock = (card for card in Rules.of("royal").pack if card not in f"{table} {hand}")
    return run


def play(run, move):
    return run.play(parse_move(move))


def wait(run, ticks):
    return [event for _ in range(ticks) for event in run.tick()]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def state(run):
    return {name: value for name, value in vars(run).items() if name not in ("_dice", "_previews")}


@cache
def finished(player, seed=0):
    return player.play(seed, Run)


def test_the_clock_waits_for_the_first_move_and_then_drops_the_card_in_sight():
    run = Run(1)
    assert wait(run, 1000) == []
    assert state(run) == state(Run(1))
    run.press(run.hand[0], Kind.TRAIL)
    promised = run.next_card
    assert wait(run, run.drop_in - 1) == []
    assert run.tick() == [Dropped(promised, top_up=False)]
    assert run.table[-1] == promised


def test_the_house_is_quicker_at_each_level():
    run = at("KS KH KD KC", "2H 3H 4H 5H")
    first = run.drop_interval
    assert only(LevelUp, wait(run, tuning.LEVEL_TICKS)) == [LevelUp(2)]
    wait(run, run.drop_in)
    assert run.drop_interval < first


def test_the_thirteenth_thing_ends_the_run():
    run = at(f"{COURTS} KS KH KD", "2H 3H 4H 5H")
    play(run, "trail 2H")
    assert (run.over, run.danger) == (False, 1)
    assert wait(run, run.drop_in)[-1] == Ended()
    before = state(run)
    assert wait(run, 500) == []
    with pytest.raises(IllegalMoveError, match="run is over"):
        run.press(Card("3H"), Kind.TAKE)
    assert state(run) == before


def test_hoarding_cards_in_a_build_ends_the_run_before_the_stock_runs_dry():
    hoard = " ".join(rank + suit for rank in "AQ2J3T4958" for suit in "SHDC")
    run = at(f"*{{13 {hoard}}}", "KS 7H")
    assert run.danger == 1
    assert play(run, "trail 7H")[-1] == Ended()


@pytest.mark.parametrize(
    ("table", "move", "points", "combo"),
    [
        ("8S", "take 8H 8S", 20, 3),
        ("8S 8D", "take 8H 8S 8D", 30 + 25, 3),
        ("5C 3D", "take 8H 5C 3D", 30, 4),
        ("6C 2S 7D AD", "take 8H 6C 2S 7D AD", 50 + 60 + 25, 4),
        ("*[8 5C 3D]", "take 8H 5C 3D", 2 * 30, 4),
        ("4C", "build 8 4H 4C", 0, 4),
        ("", "trail 4H", 0, 3),
        ("8S", "trail 4H", 0, 1),
    ],
)
def test_points_and_the_combo(table, move, points, combo):
    run = at(f"{table} {COURTS}", "8H 4H 9C KC", combo=3)
    promised = run.offer(parse_move(move))
    events = play(run, move)
    assert (run.score, run.combo) == (3 * points, combo)
    assert events[0] == MoveMade(promised)
    assert only(ComboChanged, events) == ([ComboChanged(3, combo)] if combo != 3 else [])
    assert bool(only(Hurried, events)) == (combo == 1)


def test_the_combo_has_a_top():
    run = at(f"5C 3D {COURTS}", "8H", combo=tuning.TOP_COMBO)
    assert not only(ComboChanged, play(run, "take 8H 5C 3D"))


def test_an_owner_may_trail_but_keeps_the_card_for_the_build():
    run = at(f"*[8 5C 3D] {COURTS}", "8H 4H")
    assert run.preview(Card("8H")).trail is None
    assert run.preview(Card("4H")).trail.wasted


def test_a_sweep_pays_stops_the_house_and_brings_four_new_cards():
    run = at("5C 3D 4S 4D", "8H 4H 9C KC")
    events = play(run, "take 8H 5C 3D 4S 4D")
    assert run.score == 50 + 25 + tuning.SWEEP_POINTS
    assert only(Dropped, events) == [Dropped(card, top_up=True) for card in run.table]
    assert len(run.table) == 4
    (swept,) = only(HouseStopped, events)
    assert not only(Dropped, wait(run, swept.ticks + run.drop_in - 1))
    assert only(Dropped, run.tick())


def test_a_fumble_costs_time_but_not_the_combo_and_an_illegal_pick_costs_nothing():
    run = at(COURTS, "8H 4H", combo=5)
    with pytest.raises(IllegalMoveError, match="makes 11, not 8"):
        play(run, "take 8H JS")
    assert state(run) == state(at(COURTS, "8H 4H", combo=5))
    assert run.press(Card("8H"), Kind.TAKE) == [Fumbled("8H", Kind.TAKE), Hurried(tuning.WASTE_TICKS)]
    assert (run.combo, run.level_in) == (5, tuning.LEVEL_TICKS - tuning.WASTE_TICKS)


def test_a_fumble_before_the_first_move_is_free():
    run = at(COURTS, "8H")
    run.started = False
    assert run.press(Card("8H"), Kind.BUILD) == [Fumbled("8H", Kind.BUILD)]


def test_a_joker_is_earned_takes_any_value_and_is_then_gone():
    run = at(f"5C 3D {COURTS}", "8H 4H")
    run.joker_in = 1
    assert only(Drew, play(run, "take 8H 5C 3D")) == [Drew("X1")]
    assert run.joker_in == tuning.JOKER_EVERY
    assert len(run.press(Card("X1"), Kind.TAKE)[0].offer.move.targets) == 4
    assert "X1" not in (*run.hand, *run._stock)


def test_a_press_plays_what_the_preview_showed_and_the_preview_follows_the_table():
    run = at("6C 2S 2D 9C 5D KS", "8H 3H")
    assert run.preview(Card("8H")).take.move == parse_move("take 8H 6C 2S")
    shown = run.preview(Card("3H"))
    assert (shown.take, shown.build.move) == (None, parse_move("build 8 3H 5D 6C 2S"))
    assert run.press(Card("3H"), Kind.BUILD)[0] == MoveMade(shown.build)
    assert run.preview(Card("8H")).take.doubled


@pytest.mark.parametrize("player", [BUILDER, HAMMERER], ids=lambda player: player.name)
def test_a_seed_and_the_inputs_replay_exactly(player):
    run, _ = finished(player)
    assert state(Run.replay(run.seed, json.loads(json.dumps(run.inputs)), run.ticks)) == state(run)
    halfway = Run.replay(run.seed, run.inputs, run.ticks // 2)
    assert (halfway.over, halfway.ticks) == (False, run.ticks // 2)


@pytest.mark.parametrize("player", [BUILDER, MASHER], ids=lambda player: player.name)
def test_events_replay_to_the_state_and_no_card_is_lost(player):
    run, events = finished(player)
    seen = Run(run.seed)
    for event in events:
        match event:
            case MoveMade(offer):
                assert (len(seen.hand), len(seen.table) >= 4) == (4, True)
                seen.table = check(seen.position, offer.move).table
                seen.hand = tuple(card for card in seen.hand if card != offer.move.card)
                seen.score += offer.points
            case Drew(card):
                seen.hand += (card,)
            case Dropped(card):
                seen.table += (card,)
    assert (seen.position, seen.score) == (run.position, run.score)
    assert only(Ended, events) == events[-1:]
    everywhere = [*run.hand, *cards_in(run.table), run.next_card, *run._stock]
    assert sorted(card for card in everywhere if not card.is_joker) == sorted(Rules.of("royal").pack)


def test_a_run_from_before_charms_replays_to_the_same_cards_and_score():
    kept = json.loads((Path(__file__).parent / "rush_plain_run.json").read_text("utf-8"))
    run = Run.replay(kept["seed"], kept["inputs"], kept["ticks"])
    assert (run.over, run.level, run.score, list(run.hand)) == (True, kept["level"], kept["score"], kept["hand"])


def test_the_daily_run_depends_on_the_date_alone():
    assert Run(daily_seed(date(2027, 1, 11))).hand == ("9S", "9H", "8D", "JC")
    assert daily_seed(date(2027, 1, 11)) != daily_seed(date(2027, 11, 1))
