from collections import Counter

import pytest

from game.engine import Kind, Rules
from game.engine.position import cards_in
from game.play import seating
from game.play.rush.events import Dropped
from game.play.rush.tuning import MOST_THINGS
from game.play.scramble import tuning
from game.play.scramble.bout import Bout, SeatPress
from game.play.scramble.computers import TEMPOS, Scrambler, building, tempo_of, wary
from game.play.scramble.events import Balked, Hitch, Recalled, SeatMoved
from game.play.scramble.results import BoutFigures, BoutResult, match_winner
from game.play.scramble.sight import CardKey
from game.play.scramble.simulation import play_out, presses_of
from tests.benchmarks.scramble import MASHERS, THINKER, wins
from tests.scenes.scrambling import built, lay


def at(table, *hands, seed=0, handicap=1):
    return lay(Bout(seed, [handicap] + [1] * (len(hands) - 1)), table, *hands)


def press(bout, seat, place, build=False):
    """What became of it."""
    events = bout.tick([SeatPress(seat, CardKey(place, build))])
    return next((event for event in events if isinstance(event, SeatMoved | Balked)), None)


def wait(bout, ticks):
    return [event for _ in range(ticks) for event in bout.tick()]


def test_a_key_takes_or_else_builds_or_else_trails_and_the_build_can_be_asked_for():
    sight = at("5H 3C KC QS", "8S 4D 9H JC", "AH AD AC AS").sight(0)
    assert [sight.moves(place).lit.move.kind for place in range(4)] == [Kind.TAKE, Kind.BUILD, Kind.TRAIL, Kind.TRAIL]
    assert str(sight.offer(CardKey(0, build=True)).move) == "build 11 8S 3C"


def test_a_race_in_one_tick_is_settled_by_lot_and_the_loser_loses_nothing():
    winners = Counter()
    for seed in range(120):
        outcomes = []
        for order in ((0, 1, 2), (2, 1, 0)):
            bout = at("8H KC QS JD", "8S 2D 2H 2C", "8D 3D 3H 3C", "8C AD AH AC", seed=seed)
            moved, *lost = bout.tick([SeatPress(seat, CardKey(0)) for seat in order])[:3]
            outcomes.append(moved.seat)
        assert outcomes[0] == outcomes[1]
        for balked in lost:
            loser = bout.seats[balked.seat]
            assert (balked.why, len(loser.hand), loser.frozen_for, loser.figures) == (Hitch.BEATEN, 4, 0, BoutFigures())
        winners[moved.seat] += 1
    assert min(winners[seat] for seat in range(3)) >= 28


def test_a_press_answers_the_screen_of_a_reaction_time_ago():
    bout = at("8H KC QS JD", "8S 2D 2H 3C", "8D KD 3H 3D")
    press(bout, 0, 0)
    wait(bout, tuning.REACTION_TICKS - 2)
    assert press(bout, 1, 0).why is Hitch.BEATEN
    assert press(bout, 1, 0).offer.move.kind is not Kind.TAKE


def test_a_take_that_is_still_there_is_played_as_it_was_shown():
    bout = at("8H KC QS 5D", "8S 2D 2H 2C", "3D AD AH AC")
    press(bout, 1, 0)
    assert bout.sight(0).offer(CardKey(0)).move.targets != ("8H",)
    assert press(bout, 0, 0).offer.move.targets == ("8H",)


def test_a_trail_that_the_house_has_just_made_a_waste_is_not_played():
    bout = at("KC QS JD KH", "8S 2D 2H 2C", "3D AD AH AC")
    bout._stock[bout._stock.index("8H")], bout.next_card, bout.drop_in = (
        bout.next_card,
        bout._stock[bout._stock.index("8H")],
        1,
    )
    bout.tick()
    assert (press(bout, 0, 1).why, bout.seats[0].frozen_for) == (Hitch.BEATEN, 0)


def test_a_wasted_card_freezes_only_its_player_unless_a_handicap_shelters_them():
    position = "8H KC QS JD", "8S 2D 2H 2C", "KD AD AH AC"
    bout = at(*position)
    assert press(bout, 0, 1).offer.wasted
    assert (press(bout, 0, 0), press(bout, 1, 0).points) == (None, 20)
    wait(bout, tuning.FREEZE_TICKS)
    assert press(bout, 0, 0).points
    sheltered = at(*position, handicap=tuning.SHELTERED)
    assert (press(sheltered, 0, 1).why, press(sheltered, 0, 0).points) == (Hitch.SHELTERED, 20 * tuning.SHELTERED)


def test_a_build_is_open_to_rivals_while_it_sets_and_then_pays_its_owner():
    for taker in (0, 1):
        bout = at("5H KC QS JD", "4D 9S KD KH", "9D AD AH AC")
        press(bout, 0, 0)
        wait(bout, tuning.REACTION_TICKS)
        assert press(bout, 0, 1).why is Hitch.SETTING
        wait(bout, 0 if taker else tuning.SETTING_TICKS - tuning.REACTION_TICKS)
        moved, player = press(bout, taker, 1 - taker), bout.seats[taker]
        assert (moved.points, moved.robbed, player.combo) == (120, (0,) * taker, 2)
        assert (player.figures.steals, player.figures.builds) == (taker, 1 - taker)


def test_a_trail_is_no_waste_while_the_only_take_has_to_wait():
    bout = at("5H KC KS KH", "4D 9S QD QH", "AD AH AC AS")
    bout._stock.append(bout._stock.pop(bout._stock.index("JS")))
    press(bout, 0, 0)
    assert not bout.sight(0).offer(CardKey(2)).wasted
    wait(bout, tuning.SETTING_TICKS)
    assert bout.sight(0).offer(CardKey(2)).wasted


def test_haste_empties_a_hand():
    bout = at("8H KC QS JD", "8S KD QH JC", "2D AD AH AC")
    for place in range(4):
        press(bout, 0, place)
    assert (len(bout.seats[0].hand), bout.seats[0].figures.sweeps, len(bout.table)) == (1, 1, 4)
    wait(bout, 3 * tuning.DRAW_TICKS)
    assert len(bout.seats[0].hand) == 4


def test_an_overfull_table_gives_its_oldest_loose_card_back():
    bout = at([built(9, "5H 4C", 0), "KC KD KH KS QC QD QH QS JC JD JH"], "9S 2D 2H 2C", "3D AD AH AC")
    bout.drop_in = 1
    assert [type(event) for event in bout.tick()] == [Dropped, Recalled]
    assert (len(bout.table), "KC" in bout._stock, bout.result) == (MOST_THINGS, True, None)


def test_a_tie_goes_to_overtime_and_then_to_lots():
    bout = at("8H KC QS JD", "8S 2D 2H 2C", "KD AD AH AC")
    bout.ticks = tuning.BOUT_TICKS - 1
    wait(bout, 5)
    assert bout.overtime
    press(bout, 1, 0)
    assert bout.result.winner == 1
    idle = [Bout(seed, [1, 1]) for seed in range(12)]
    for each in idle:
        each.ticks = tuning.BOUT_TICKS + tuning.OVERTIME_TICKS - 1
        each.tick()
    assert {each.result.winner for each in idle} == {0, 1}


def test_a_bout_keeps_every_card_and_replays():
    bout = Bout(5, [1, 2, 1, 1])
    players = [player(bout, seat) for seat, player in enumerate([THINKER, *list(MASHERS.values())[:3]])]
    while not bout.result:
        if bout.tick(presses_of(players)):
            held = [card for seat in bout.seats for card in seat.hand]
            assert sorted([*held, *cards_in(bout.table), bout.next_card, *bout._stock]) == sorted(
                Rules.of("royal").pack
            )
    again = Bout.replay(5, [1, 2, 1, 1], bout.inputs, bout.ticks)
    assert (again.result, again.table) == (bout.result, bout.table)


def test_a_computer_shows_its_aim_and_the_quickest_looks_at_other_hands():
    bout = at("5H KC QS JD", "4D 9S KD KH", "9D AD AH AC")
    assert (building(bout.sight(0)), wary(bout.sight(0)).place) == (CardKey(0), 2)
    computer, aimed = Scrambler(bout, 0, TEMPOS[-1]), 0
    while not computer.tick():
        aimed += bool(computer.aim)
    assert aimed > tuning.REACTION_TICKS
    assert [TEMPOS.index(tempo_of(level)) for level in range(1, 6)] == [0, 0, 1, 2, 2]


def test_a_thinker_beats_a_masher():
    assert wins(THINKER, MASHERS["the four card keys at random"], range(3)) == 3


@pytest.mark.parametrize(
    ("bouts", "winner"),
    [
        ([(9, 1, 1), (1, 9, 1)], None),
        ([(9, 1, 1), (9, 1, 1)], 0),
        ([(99, 1, 1), (1, 2, 1), (1, 2, 1)], 1),
        ([(9, 1, 1), (1, 20, 1), (1, 1, 9)], 1),
        ([(9, 1, 1, 8), (1, 9, 1, 8), (1, 1, 9, 8)], 2),
    ],
)
def test_a_match_is_at_most_three_bouts(bouts, winner):
    results = [BoutResult(tuple(map(BoutFigures, scores)), scores.index(max(scores))) for scores in bouts]
    assert match_winner(results) == winner


def test_computers_play_a_match_out():
    bouts = play_out([seating.computer(1), seating.computer(5)], 3)
    assert (match_winner(bouts), match_winner(bouts[:-1])) == (1, None)
