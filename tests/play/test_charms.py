import random
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from game.engine import Kind, legal_moves, parse_move
from game.play.charms.bends import Bends
from game.play.charms.catalogue import all_charms, picture_of, read_charm
from game.play.charms.charm import Family, Kit
from game.play.charms.count import Cause, Rates, count
from game.play.charms.haul import CARD_KINDS, MEASURES
from game.play.train.sitting import Sitting
from game.play.train.timetable import timetable
from game.text import large_number
from tests.scenes.riding import arranged, ride_with

RATES = Rates(card_chips=10, prize_chips=20, table_card_mult=1, build_mult=2, sweep_times=2)
KNOWN = timetable()
RULES = [*KNOWN.customs, *(boss.rule for boss in KNOWN.bosses)]
EVERYTHING = [*all_charms().values(), *KNOWN.marks.values(), *RULES]


def charm(name="charm", bends=None, **effect):
    return read_charm(name, {"name": name, "says": "", "effects": [effect], "bends": bends or {}}, "")


def counted(table, move, *charms, **kit):
    move, kit = parse_move(move), Kit(charms, **kit)
    sitting = arranged(replace(ride_with().sit()[0], kit=kit), table, move.card)
    return count(sitting.price(move).haul, kit, RATES)


@pytest.mark.parametrize(
    ("table", "move", "chips", "mult"),
    [
        ("8S KD", "take 8H 8S", 20, 1),
        ("5C 3D 8S KD", "take 8H 5C 3D 8S", 40, 3),
        ("AD 7C 6C 2S KD", "take 8H AD 7C 6C 2S", 90, 4),
        ("TC KD", "take TD TC", 60, 1),
        ("*[8 5C 3D] KD", "take 8H 5C 3D", 30, 4),
        ("*[8 5C 3D] [8 4C 4D]", "take 8H 5C 3D 4C 4D", 50, 16),
    ],
)
def test_what_a_take_pays_with_no_charm(table, move, chips, mult):
    paid = counted(table, move)
    assert (paid.chips, paid.mult, paid.pay) == (chips, mult, chips * mult)


@pytest.mark.parametrize(
    ("effect", "chips", "mult"),
    [
        ({"mult": 4}, 70, 8),
        ({"each": "spade", "chips": 5}, 80, 4),
        ({"each": "spade", "chips": 5, "bends": {"spades": "C"}}, 85, 4),
        ({"each": "prize", "again": True}, 100, 5),
        ({"each": "prize", "void": True}, 40, 3),
        ({"each": "paired", "mult": 1}, 70, 6),
        ({"each": "spade", "times": 1.5}, 70, 9),
        ({"per": "longest-sum", "mult": 2}, 70, 10),
        ({"when": "long-sums", "times": 3}, 70, 12),
        ({"when": "builds", "times": 3}, 70, 4),
        ({"when": "unpaired", "least": 0, "most": 0, "times": 3}, 70, 4),
        ({"times": 1.1}, 70, 5),
        ({"times": 0}, 70, 0),
        ({"bends": {"spared": 1}}, 70, 8),
        ({"bends": {"prizes": "3"}}, 90, 4),
    ],
)
def test_each_trigger_and_effect(effect, chips, mult):
    paid = counted("9S 2S 3C 4D KD", "take 9H 9S 2S 3C 4D", charm(**effect))
    assert (paid.chips, paid.mult) == (chips, mult)


def test_the_count_goes_card_by_card_then_adds_and_multiplies_last():
    doubling, adding, spades = charm("a", times=2), charm("b", mult=3), charm("c", each="spade", chips=5)
    seal = charm("seal", mult=1)
    paid = counted("*[8 5S 3D]", "take 8H 5S 3D", doubling, adding, spades, marks={"3D": seal})
    assert [(step.cause, step.card, step.chips_now, step.mult_now) for step in paid.steps] == [
        (Cause.CARD, "5S", 10, 1),
        (spades, "5S", 15, 1),
        (Cause.CARD, "3D", 25, 2),
        (seal, "3D", 25, 3),
        (Cause.CARD, "8H", 35, 3),
        (Cause.BUILD, "3D", 35, 5),
        (adding, None, 35, 8),
        (Cause.SWEEP, None, 35, 16),
        (doubling, None, 35, 32),
    ]


def test_the_order_of_the_charms_never_changes_the_pay():
    charms = charm("a", times=1.1), charm("b", times=3), charm("c", each="spade", times=1.25), charm("d", mult=1)
    assert {counted("5S 3S KD", "take 8S 5S 3S", *order).mult for order in permutations(charms)} == {20}


def test_a_card_with_several_values_counts_as_the_one_that_pays_best():
    def mult(rewarded):
        charms = charm("a", {"values": [["K", 1], ["J", 1]]}), charm("b", per=rewarded, mult=10)
        ride = ride_with()
        sitting, _ = Sitting.start(ride.offers[0], Kit(charms), "1", 0, 0)
        return arranged(sitting, "JC AC AD 9H", "KH").price(parse_move("take KH JC AC AD")).mult

    assert (mult("long-sums"), mult("pairs")) == (13, 33)


def test_a_charm_grows_with_the_take_that_feeds_it_and_pays_on_every_take():
    growing = charm(grows="pairs", mult=2)
    fed = counted("8S 8D KD", "take 8H 8S 8D", growing, grown={"charm": 3})
    assert (fed.grown, fed.mult) == ({"charm": 5}, 12)
    unfed = counted("5S 3D KD", "take 8H 5S 3D", growing, grown=fed.grown)
    assert (unfed.grown, unfed.mult) == ({"charm": 5}, 12)
    assert growing.grown_to(5) == "+10 mult"


def test_a_boss_can_put_the_dearest_charm_to_sleep():
    cheap, dear = replace(charm("a", mult=1), price=3), replace(charm("b", mult=10), price=4)
    assert counted("8S KD", "take 8H 8S", cheap, dear, rule=charm("rule", {"asleep": 1})).mult == 2


def test_the_catalogue_is_wide():
    charms = all_charms().values()
    assert len(charms) >= 48
    assert sum(each.bends != Bends() for each in charms) >= 12
    assert sum(bool(each.growing) for each in charms) >= 8
    assert min(Counter(each.family for each in charms)[family] for family in Family) >= 6
    assert len({picture_of(each).read_text() for each in charms}) == len({each.name for each in charms}) == len(charms)
    assert len(KNOWN.bosses) >= 12
    assert len({boss.rule.says for boss in KNOWN.bosses}) == len(KNOWN.bosses)


@pytest.mark.parametrize("each", EVERYTHING, ids=lambda each: each.id)
def test_it_says_in_one_sentence_what_it_gives(each):
    assert each.says.endswith(".")
    assert not any(sign in each.says for sign in ("{", ". "))
    for effect in each.effects:
        assert effect.each in ("", *CARD_KINDS)
        assert {effect.when, effect.per, effect.grows} <= {"", *CARD_KINDS, *MEASURES}
        assert all(f"{{{amount}}}" in each.words for amount in ("chips", "mult") if getattr(effect, amount))
        assert ("{times}" in each.words) == (effect.times > 1) or len(each.effects) > 1


def test_every_effect_is_set_off_by_some_take_of_real_play():
    chance, hauls = random.Random(1), []
    for seed in range(25):
        sitting, _ = ride_with(seed, carriage=7, marks={"5": "gilded"}).sit()
        while not sitting.over:
            moves = list(legal_moves(sitting.position))
            hauls += [sitting.price(move).haul for move in moves if move.kind is Kind.TAKE]
            sitting, _ = sitting.act(chance.choice(moves))
    for each in (each for each in [*all_charms().values(), *RULES] if each.effects):
        kit = Kit((each,))
        assert any(step.cause is each for haul in hauls for step in count(haul, kit, RATES).steps), each.id


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (0, "0"),
        (999_999_999, "999,999,999"),
        (1_239_000_000, "1.23 bn"),
        (999_999_999_999, "999 bn"),
        (45_600_000_000_000, "45.6 tn"),
        (12 * 10**40, "1.2e41"),
    ],
)
def test_large_numbers_stay_short(value, shown):
    assert large_number(value) == shown
