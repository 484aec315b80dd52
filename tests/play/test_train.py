import random
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from game.engine import IllegalMoveError, Kind, Rules, is_legal, legal_moves, parse_cards, parse_move
from game.engine.cards import RANKS, STANDARD_PACK
from game.engine.events import Built, Dealt, Laid, Played, Taken
from game.engine.position import cards_in
from game.play.charms.catalogue import all_charms
from game.play.train import tuning
from game.play.train.coaching import Tip
from game.play.train.ride import Goods, Stage, winnings
from game.play.train.rival import Temper
from game.play.train.sitting import Paid, Restocked, Sitting, SittingOver, Swap, parse_action
from game.play.train.timetable import timetable
from tests.benchmarks.train_players import GRABBER
from tests.mangling import TIMES
from tests.scenes.riding import arranged, ride_with

KNOWN = timetable()
BOSSES = {boss.who.face: boss.rule for boss in KNOWN.bosses}
ENDLESS = 10**30


def table_with(*charms, rule=None, temper=Temper.GRABBER, fare=ENDLESS, seed="1", **changes):
    ride = ride_with(charms=charms, **changes)
    terms = replace(ride.offers[0], fare=fare, who=replace(ride.offers[0].who, temper=temper))
    return Sitting.start(terms, replace(ride.kit, rule=rule), seed, 3, 5)[0]


def act(sitting, action):
    return sitting.act(parse_action(action))


def answer(events):
    return next(event for event in events if isinstance(event, Played) and event.seat == 1)


def played_out(sitting, player=GRABBER):
    happened = []
    while not sitting.over:
        sitting, events = sitting.act(player.action(sitting))
        happened += events
    return sitting, happened


def ended(ride, won):
    """After its next table, won or lost with the first card."""
    ride = ride.leaving_dining_car().choosing(0)
    sitting, _ = ride.sit()
    spent = replace(sitting.round, hands=((), ()), deal=sitting.deals)
    return ride.keeping(replace(sitting, score=sitting.terms.fare) if won else replace(sitting, round=spent))


def test_a_table_is_three_deals_of_royal_with_five_things_before_each_turn():
    sitting, turns = table_with(), 0
    assert all(sitting.round.rules.values(card) == Rules.of("royal").values(card) for card in STANDARD_PACK)
    while not sitting.over:
        assert len(sitting.position.table) >= 5
        assert (sitting.round.deal, len(sitting.position.hand)) == (turns // 4 + 1, 4 - turns % 4)
        sitting, events = sitting.act(GRABBER.action(sitting))
        turns += 1
        assert not any(isinstance(event, Laid) for event in events) or len(sitting.position.table) == 5
    assert (turns, events[-1], sitting.won) == (12, SittingOver(), False)


def test_the_table_ends_with_the_take_that_makes_the_fare_and_spare_cards_earn_a_tip():
    sitting, events = act(arranged(table_with(fare=20), "8S KD", "8H 2C 3C 4C"), "take 8H 8S")
    assert [type(event) for event in events] == [Paid, SittingOver]
    assert (sitting.won, winnings(sitting)) == (True, (sitting.terms.coins, tuning.MOST_TIPS))
    with pytest.raises(IllegalMoveError, match="over"):
        act(sitting, "trail 2C")


def test_an_owner_may_trail_and_the_opponent_steals_what_is_left():
    sitting = arranged(table_with(), "*[8 5C 3D] KD", "8H 4H", rival="8D JC")
    stolen = answer(act(sitting, "trail 4H")[1])
    assert (stolen.move, stolen.stolen_from) == (parse_move("take 8D 5C 3D"), (0,))


@pytest.mark.parametrize(
    ("charm", "table", "rival", "usual"),
    [
        ("plumb-line", "*[8 5C 3D] KD", "2D TC", Built),
        ("strongbox", "*[8 5C 3D] KD", "8D JC", Taken),
        ("velvet-rope", "TD KD", "TC 9C", Taken),
    ],
)
def test_a_guarding_charm_stays_the_opponents_hand(charm, table, rival, usual):
    def reply(*charms):
        return answer(act(arranged(table_with(*charms), table, "8H QH", rival), "trail QH")[1])

    assert type(reply()) is usual
    assert reply(charm).move.kind is Kind.TRAIL


@pytest.mark.parametrize(
    ("charm", "table", "hand", "move"),
    [
        ("horseshoe", "7C 4D", "5H", "take 5H 7C 4D"),
        ("paper-crown", "KC QC", "2H", "take 2H KC QC"),
        ("wings", "9C 5D", "AH", "take AH 9C 5D"),
        ("mirror", "9C", "6H", "take 6H 9C"),
        ("jack-in-the-box", "4C", "JH", "take JH 4C"),
        ("ladder", "*[5 3C 2D] 4H", "9H 5H", "take 9H 3C 2D 4H"),
    ],
)
def test_a_bending_charm_allows_a_move_to_the_player_alone(charm, table, hand, move):
    assert not is_legal(arranged(table_with(), table, hand).position, parse_move(move))
    assert is_legal(arranged(table_with(charm), table, hand).position, parse_move(move))
    theirs = arranged(table_with(charm), table, "KS 5S", rival=hand[:2])
    assert answer(act(theirs, "trail KS")[1]).move.kind is Kind.TRAIL


@pytest.mark.parametrize(
    ("charms", "rule", "own", "theirs"),
    [((), None, 12, 11), (("fan",), None, 15, 12), (("pocket-watch",), None, 16, 15), ((), "venice/mei", 12, 15)],
)
def test_hands_and_deals_can_be_bent(charms, rule, own, theirs):
    seats = [turn.seat for turn in played_out(table_with(*charms, rule=BOSSES.get(rule)))[0].round.history]
    assert (seats.count(0), seats.count(1)) == (own, theirs)


def test_a_swap_draws_a_card_costs_no_turn_and_cannot_orphan_a_build():
    sitting = arranged(table_with(), "*[8 5C 3D] KD", "8H 4H")
    with pytest.raises(IllegalMoveError, match="must keep 8♥"):
        act(sitting, "swap 8H")
    swapped, events = act(sitting, "swap 4H")
    assert events[-1] == Dealt(0, sitting.round.stock[:1], drawn=True)
    assert (swapped.swaps, swapped.round.stock[-1], swapped.round.history) == (2, "4H", ())
    with pytest.raises(IllegalMoveError, match="no swaps left"):
        act(replace(sitting, swaps=0), "swap 4H")


def test_the_piles_go_back_when_the_stock_runs_short():
    _, events = played_out(table_with("cake-stand", "pocket-watch", "fan"))
    assert Restocked() in events


@pytest.mark.parametrize("temper", Temper)
def test_the_opponent_plays_the_same_whatever_is_hidden_from_them(temper):
    for seed in range(15):
        sitting = table_with(temper=temper, seed=str(seed))
        now, trail = sitting.round, f"trail {sitting.position.hand[0]}"
        own, stock = now.hands[0], now.stock[::-1]
        other = replace(now, hands=((own[0], *stock[:3]), now.hands[1]), stock=(*stock[3:], *own[1:]))
        assert answer(act(sitting, trail)[1]) == answer(act(replace(sitting, round=other), trail)[1])


@settings(max_examples=150 * TIMES, deadline=None, derandomize=True)
@given(
    some.lists(some.sampled_from(sorted(all_charms())), max_size=5, unique=True),
    some.sampled_from([*BOSSES.values(), *KNOWN.customs]),
    some.dictionaries(some.sampled_from(RANKS), some.sampled_from(sorted(KNOWN.marks)), max_size=4),
    some.sampled_from(Temper),
    some.integers(0, 10**6),
)
def test_with_any_charms_and_boss_there_is_a_move_no_card_is_lost_and_the_preview_is_the_pay(
    charms, rule, marks, temper, seed
):
    sitting = table_with(*charms, rule=rule, temper=temper, seed=str(seed), marks=marks)
    chance = random.Random(seed)
    while not sitting.over:
        position = sitting.position
        moves = list(islice(legal_moves(position), 300))
        assert moves
        swaps = [Swap(card) for card in position.hand if sitting.swaps and position.backs(card, position.owed())]
        action = chance.choice([*moves, *swaps])
        promised = sitting.price(action).pay if action in moves and action.kind is Kind.TAKE else 0
        after, events = sitting.act(action)
        assert after.score - sitting.score == promised
        for paid in (event.count for event in events if isinstance(event, Paid)):
            assert paid.steps[-1].chips_now * paid.steps[-1].mult_now == promised
        sitting, now = after, after.round
        everywhere = [*now.stock, *cards_in(now.table), *(card for cards in (*now.hands, *now.piles) for card in cards)]
        assert sorted(everywhere) == sorted(STANDARD_PACK)
        assert sitting.coins >= 0


def test_every_bend_together_with_every_rule_still_makes_a_game():
    bending = [name for name, charm in all_charms().items() if charm.bends.values or charm.bends.hand_values]
    for rule in BOSSES.values():
        assert played_out(table_with(*bending, "ladder", "fan", rule=rule))[0].over


def test_a_run_is_seven_carriages_of_a_chosen_table_and_a_boss_with_the_dining_car_between():
    ride, seen = ride_with(), []
    while not ride.over:
        seen.append((ride.carriage, [terms.boss for terms in ride.offers]))
        ride = ended(ride, won=True)
        assert ride.over or ride.stage is Stage.DINING
    assert seen == [(carriage, bosses) for carriage in range(1, 8) for bosses in ([False, False], [True])]
    assert (ride.stage, ride.lives, len({boss.who.face for boss in ride.bosses})) == (Stage.WON, 3, 7)


def test_a_lost_table_is_left_behind_a_boss_is_met_again_and_the_third_loss_ends_the_run():
    once = ended(ride_with(), won=False)
    twice = ended(once, won=False)
    assert [(each.lives, each.carriage, each.at_boss) for each in (once, twice)] == [(2, 1, True), (1, 1, True)]
    assert once.offers == twice.offers
    assert once.sit()[0].position != twice.sit()[0].position
    assert ended(twice, won=False).stage is Stage.LOST


def test_giving_up_keeps_the_takes_of_the_table_in_play():
    ride = ride_with(carriage=7).choosing(0)
    sitting, _ = ride.sit()
    while not sitting.counts:
        sitting, _ = sitting.act(GRABBER.action(sitting))
    ended_there = ride.keeping(sitting).giving_up()
    assert ended_there.total == ended_there.best.pay == sitting.score > 0
    assert replace(ride, actions=("take KS 2H",)).giving_up().over


def test_each_ticket_is_harder_than_the_last():
    def hardship(ticket):
        ride = ride_with(ticket=ticket)
        return ride.boss_terms(7).fare, -ride.sit()[0].swaps, ride.restock_price

    each = [hardship(ticket) for ticket in range(1, 6)]
    assert len(set(each)) == 5
    assert all(list(measure) == sorted(measure) for measure in zip(*each, strict=True))


def test_buying_selling_and_restocking():
    shelf = Goods("teacup"), Goods("blueprint"), Goods("gilded", "7")
    ride = ride_with(stage=Stage.DINING, coins=50, shelf=shelf, charms=("fan", "rose", "brick", "broom"))
    bought = ride.buying(1).buying(2)
    assert (bought.charms[-1], bought.coins) == ("blueprint", 50 - ride.price(shelf[1]) - ride.price(shelf[2]))
    assert sorted(bought.kit.marks) == ["7C", "7D", "7H", "7S"]
    for refused, cause in (
        (lambda: bought.buying(0), "slots are full"),
        (lambda: bought.buying(2), "has been sold"),
        (lambda: replace(ride, coins=ride.price(shelf[0]) - 1).buying(0), "1 more coin"),
        (lambda: ride.selling("teacup"), "do not have"),
    ):
        with pytest.raises(IllegalMoveError, match=cause):
            refused()
    sold = replace(bought, grown={"blueprint": 4}).selling("blueprint")
    assert (sold.coins - bought.coins, sold.grown) == (all_charms()["blueprint"].price // 2, {})
    again = ride.restocking()
    assert again.restock_price == ride.restock_price + 1
    assert not {goods.id for goods in again.shelf if not goods.rank} & {"teacup", "blueprint", *ride.charms}


def test_only_unlocked_charms_are_sold():
    pool = tuple(name for name, charm in all_charms().items() if not charm.needs)
    ride, offered = ride_with(pool=pool, coins=10**5), set()
    for _ in range(150):
        ride = ride.restocking()
        offered |= {goods.id for goods in ride.shelf if not goods.rank}
    assert offered == set(pool)


def test_a_seed_deals_the_same_on_any_machine():
    assert ride_with(20270101).sit()[0].position.hand == parse_cards("AC 3S 6H QC")


def test_the_stewards_tips_can_all_be_read_within_a_minute():
    assert sum(len(tip.words(300).split()) for tip in Tip) < 150  # words, at a slow 150 a minute
