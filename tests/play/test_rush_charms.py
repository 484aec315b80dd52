"""The game's own run of Rush: its combo, charms and bosses. No test depends on what a charm's amounts are."""

import json
import random
from dataclasses import replace

import pytest

from game.engine import Card, IllegalMoveError, Rules, parse_move, parse_position
from game.engine.position import Kind, cards_in
from game.play.charms.bends import Bends, bent
from game.play.charms.catalogue import all_charms
from game.play.charms.charm import Charm, Effect, Kit
from game.play.rush import CharmedRun, TopTenEntry, tuning
from game.play.rush.aim import aim
from game.play.rush.bosses import BOSSES, running_order
from game.play.rush.events import HouseStopped
from game.play.rush.shelf import on_offer, rush_charms, suits_rush
from game.text import verbatim
from tests.benchmarks.rush import BUILDER, RIVALS, SCRIPTS
from tests.play.test_rush import COURTS, only, play, state, wait


def made_up(*effects, **bends):
    return Charm("made-up", verbatim("Made up"), verbatim("Made up"), effects, Bends(**bends))


def at(table, hand, *charms, combo=1):
    run, position = CharmedRun(1), parse_position(tuning.RULES, table, hand)
    run.table, run.hand, run.combo, run.started, run.kit = position.table, position.hand, combo, True, Kit(charms)
    run.next_card, *run._stock = (card for card in Rules.of("royal").pack if card not in f"{table} {hand}")
    return run


def reach(run, level, boss=None):
    run.level, run.level_in, run._bosses = level - 1, 1, (boss,) if boss else run._bosses
    run.tick()
    return run


def boss_who(test):
    return next(filter(test, BOSSES))


@pytest.mark.parametrize(
    ("table", "move", "pays", "combo"),
    [
        ("8S", "take 8H 8S", 20 * 1, 6),
        ("5C 3D", "take 8H 5C 3D", 30 * 2, 6),
        ("7C AD", "take 8H 7C AD", 50 * 2, 6),
        ("*[8 5C 3D]", "take 8H 5C 3D", 30 * 4, 9),
        ("4C", "build 8 4H 4C", 0, 8),
        ("", "trail 4H", 0, 8),
        ("8S", "trail 4H", 0, 1),
    ],
)
def test_a_take_pays_chips_by_mult_by_combo_and_only_taking_a_build_raises_it(table, move, pays, combo):
    run = at(f"{table} {COURTS}", "8H 4H 9C KC", combo=8)
    play(run, move)
    assert (run.score, run.combo) == (8 * pays, combo)


def test_a_fumble_halves_the_combo_and_the_charms_sleep_for_a_while():
    run = at("8S KS KH KD", "8H 4H", made_up(Effect(mult=9)), combo=8)
    assert run.preview(Card("8H")).take.points == 20 * 10 * 8
    run.press(Card("4H"), Kind.TAKE)
    assert run.preview(Card("8H")).take.points == 20 * 4
    run.stopped_for = 2 * tuning.SLEEP_TICKS
    wait(run, tuning.SLEEP_TICKS)
    assert run.preview(Card("8H")).take.points == 20 * 10 * 4


def test_a_charm_grows_by_takes_and_not_by_previews():
    run = at(f"8S 4S {COURTS}", "8H 4H", made_up(Effect(grows="takes", mult=1)))
    run.preview(Card("4H"))
    play(run, "take 8H 8S")
    play(run, "take 4H 4S")
    assert run.score == 20 * 2 + 20 * 3


def test_what_counts_as_a_sweep_stops_the_house():
    assert only(HouseStopped, play(at("5C 3D 8S KD", "8H 4H", made_up(spared=1)), "take 8H 5C 3D 8S"))


def test_the_score_stops_where_the_top_ten_can_still_hold_it():
    run = at(f"8S {COURTS}", "8H 4H", made_up(Effect(times=10**12)))
    run.score = 5
    assert run.preview(Card("8H")).take.points == tuning.TOP_SCORE - 5
    play(run, "take 8H 8S")
    assert TopTenEntry("TOP", run.score, 1, 1, None).score == tuning.TOP_SCORE


def test_every_third_level_stops_the_clock_until_a_charm_is_chosen():
    run = reach(at("8S KS KH KD", "8H 4H"), 3)
    first, ticks = run.offered[0], run.ticks
    assert (len(run.offered), wait(run, 500), run.ticks) == (3, [], ticks)
    with pytest.raises(IllegalMoveError, match="Choose a charm"):
        run.press(Card("8H"), Kind.TAKE)
    with pytest.raises(IllegalMoveError, match="not on offer"):
        run.choose(made_up())
    run.choose(first)
    run.tick()
    assert (run.kit.charms, run.offered, run.ticks) == ((first,), (), ticks + 1)
    with pytest.raises(IllegalMoveError, match="No charm"):
        run.skip()
    assert not reach(run, 4).offered


def test_a_run_that_ends_as_the_level_comes_offers_nothing():
    run = at(f"{COURTS} KS KH KD KC", "2H 3H")
    run.drop_in = 1
    assert (reach(run, 3).over, run.offered) == (True, ())


def test_with_five_held_a_new_charm_takes_the_slot_and_none_of_the_growth_of_another():
    held = rush_charms()[:5]
    run = reach(at("8S KS KH KD", "8H 4H", *held), 3)
    run.kit, new = replace(run.kit, grown={held[1].id: 4, held[2].id: 7}), run.offered[0]
    with pytest.raises(IllegalMoveError, match="given up"):
        run.choose(new)
    run.choose(new, held[1])
    assert (run.kit.charms, run.kit.grown) == ((held[0], new, *held[2:]), {held[2].id: 7})


def test_a_build_that_only_the_charm_given_up_could_take_goes_back_into_the_stock():
    mirror = made_up(hand_values=(("6", 9),))
    run = at("5C KS KH KD", "4H 6H QC QD", mirror, *rush_charms()[:4])
    run._stock.append(run._stock.pop(run._stock.index("JS")))
    play(run, "build 9 4H 5C")
    reach(run, 3).choose(next(charm for charm in run.offered if charm.bends == Bends()), mirror)
    assert (run.position.builds, len(run.table), {"4H", "5C"} <= set(run._stock)) == ([], 4, True)


def test_an_offer_is_of_three_families_and_never_of_a_charm_that_is_held():
    for seed in range(30):
        held = on_offer(seed, 3, ())
        offered = on_offer(seed, 3, held)
        assert (len({charm.family for charm in offered}), set(offered) & set(held)) == (3, set())


def test_no_charm_or_rule_speaks_of_what_rush_lacks():
    assert len(rush_charms()) >= 30
    for charm in (*rush_charms(), *(boss.rule for boss in BOSSES)):
        assert not [word for word in ("coin", "swap", "deal ", "dealt", "opponent", "stole") if word in charm.says]
    assert not suits_rush(all_charms()["skeleton-key"])


def test_all_the_charms_together_still_make_a_game():
    bent(tuning.RULES, Bends.together(charm.bends for charm in rush_charms()))


def test_a_boss_s_rule_holds_for_the_fifth_level_alone():
    boss = boss_who(lambda boss: any(effect.void and effect.each == "heart" for effect in boss.rule.effects))
    run = at("8S KS KH KD", "8H 4H")
    pays = [reach(run, level, boss).preview(Card("8H")).take.points for level in (4, 5, 7)]
    assert (pays, run.boss, run.boss_level) == ([20, 10, 20], None, 10)


def test_one_boss_hurries_the_house_and_another_wastes_every_trail():
    run = reach(at("KS KH KD KC", "8H 4H"), 5, boss_who(lambda boss: boss.pace > 1))
    wait(run, run.drop_in)
    assert run.drop_interval < tuning.drop_interval(5)
    run = reach(at("KS KH KD KC", "8H 4H"), 5, boss_who(lambda boss: boss.wastes_trails))
    assert run.offer(parse_move("trail 4H")).wasted


def test_each_boss_comes_once_and_the_first_is_mild():
    for order in map(running_order, range(20)):
        assert (len({boss.face for boss in order}), order[0].threatens) == (len(BOSSES), False)


@pytest.mark.parametrize("seed", range(8))
def test_with_any_charms_there_is_a_move_the_preview_is_the_pay_and_no_card_is_lost(seed):
    run, dice = CharmedRun(seed), random.Random(seed)
    bending = [charm for charm in rush_charms() if charm.bends != Bends()]
    run.kit = Kit(tuple(dice.sample(bending if seed % 2 else rush_charms(), 5)))
    for _ in range(60):
        if run.over:
            break
        if run.offered:
            run.choose(dice.choice(run.offered), dice.choice(run.kit.charms))
        shown, before = dice.choice([each for card in run.hand for each in aim(run, card).offers.values()]), run.score
        run.play(shown.move)
        assert run.score - before == shown.points
        wait(run, 20)
        everywhere = [*run.hand, *cards_in(run.table), run.next_card, *run._stock]
        assert sorted(card for card in everywhere if not card.is_joker) == sorted(Rules.of("royal").pack)


def test_a_seed_and_the_inputs_replay_exactly_with_charms_taken_given_up_and_skipped():
    run, dice = CharmedRun(1), random.Random(1)
    while run.level < 8 * tuning.OFFER_EVERY:
        if run.offered and run.level == tuning.OFFER_EVERY:
            assert CharmedRun.replay(run.seed, run.inputs, run.ticks + 99).offered == run.offered
            run.skip()
        elif run.offered:
            run.choose(run.offered[0], run.kit.charms[1] if run.full else None)
        run.press(*BUILDER.choose(run, dice))
        wait(run, 10)
        for card in run.hand:  # fumbles bring the levels on
            if not run.offered and not run.preview(card).take:
                run.press(card, Kind.TAKE)
    assert {len(text.split()) for _, text in run.inputs if text.startswith(("charm", "skip"))} == {1, 2, 3}
    assert state(CharmedRun.replay(run.seed, json.loads(json.dumps(run.inputs)), run.ticks)) == state(run)


def test_a_taker_scores_under_a_quarter_of_a_builder():
    taker, builder = (sum(player.play(seed)[0].score for seed in range(3)) for player in RIVALS[0])
    assert 4 * taker < builder


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
def test_a_script_that_reads_no_card_gets_no_high_combo(script):
    assert script.play(0)[0].best_combo <= tuning.TOP_COMBO // 2
