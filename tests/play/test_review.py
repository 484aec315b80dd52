import math
from dataclasses import replace

import pytest

from game.ai import Appraisal, Hint, choose
from game.engine import Rules, parse_move, shuffled
from game.host.jobs import BackgroundJob, InlineThinker
from game.host.store import FileStore
from game.play import seating
from game.play.director import AskHint, Deal, MatchDirector, Play
from game.play.record import Record, RoundRecord, Seat
from game.play.review import Analysis, Grade, Replay, cost_figure, cost_words
from game.play.save_store import SaveStore

CLASSIC = Rules.of("classic")


def played(saves, rules, seed, people=1, rounds=99):
    """A match among greedy players, to its end or for so many rounds."""
    setup = seating.direct_setup(rules, 1, saves.profile)
    for seat in range(1, people):
        setup = seating.with_seat(setup, seat, Seat(f"Guest {seat}"))
    record, match = Record.new(setup, seed), setup.start()
    while match.winner is None and match.round_number < rounds:
        deck = shuffled(rules, seed, match.round_number + 1)
        match, _ = match.deal(deck)
        while match.in_round:
            match, _ = match.play(choose(match.view(match.round.turn), "greedy", seed))
        moves = tuple(turn.move for turn in match.round.history)
        record = replace(record, rounds=(*record.rounds, RoundRecord(deck, moves)))
    return record


def finish(saves, record):
    saves.save(record, record.replay())


@pytest.fixture
def saves(tmp_path):
    saves = SaveStore(FileStore(tmp_path))
    yield saves
    saves.close()


class Scripted(InlineThinker):
    """A thinker that is told what Master thinks of each step, and answers only when let."""

    def __init__(self, opinions=None):
        self.opinions, self.asked, self.thoughts = opinions or {}, [], []
        self.answering = True

    def think(self, function, view, move, seed):
        self.asked.append((view, move, seed))
        opinion = self.opinions.get(len(view.history), Appraisal(move, "Because."))
        self.thoughts.append(InlineThinker().think(lambda: opinion) if self.answering else BackgroundJob(function))
        return self.thoughts[-1]


def analysed(replay, thinker, seat=0):
    analysis = Analysis(replay, seat, thinker)
    while not analysis.done:
        analysis.update()
    return analysis


def cut(record, moves):
    *earlier, last = record.rounds
    return replace(record, rounds=(*earlier, replace(last, moves=last.moves[:moves])))


def test_the_seed_is_known_only_once_the_match_is_over(saves):
    whole = played(saves, CLASSIC, 77)
    so_far = replace(whole, rounds=whole.rounds[:1])
    assert (Replay(so_far, 1).seed, Replay(so_far, 1).follows_seed) == (None, False)
    assert Replay(replace(so_far, conceded=0), 1).seed == 77
    assert all(Replay(whole, number).follows_seed for number in range(1, len(whole.rounds) + 1))
    assert not Replay(replace(whole, seed=78), 1).follows_seed


def test_a_round_in_play_cannot_be_reviewed_unless_it_was_conceded(saves):
    record = cut(played(saves, CLASSIC, 1, rounds=2), 5)
    assert Replay(record, 1).rounds == range(1, 2)
    with pytest.raises(ValueError, match="Round 2 has not been played"):
        Replay(record, 2)
    conceded = Replay(replace(record, conceded=0), 2)
    assert len(conceded.turns) == 5
    assert len(conceded.dealt()) == 12


@pytest.mark.parametrize("rules", [CLASSIC, Rules.of("draw"), Rules.of("diamond", players=3), Rules.of("zwicker")])
def test_each_card_of_the_deck_is_traced_to_whoever_played_it(saves, rules):
    replay = Replay(played(saves, rules, 2, rounds=2), 2)
    dealt = replay.dealt()
    assert tuple(each.card for each in dealt) == replay.deck == shuffled(rules, 2, 2)
    assert {each.card for each in dealt if each.seat is None} == set(replay.turns[0].table)
    went = {each.card: each for each in dealt}
    for turn in replay.turns:
        assert went[turn.move.card].seat == turn.seat
        assert went[turn.move.card].deal in ((0, 1) if rules.draw else (turn.deal,))


def test_a_record_to_try_again_from_holds_nothing_of_what_came_later(saves):
    record = played(saves, CLASSIC, 5)
    replay = Replay(record, 2)
    copy = replay.record_from(7)
    assert copy.replay() == replay.matches[7]
    assert len(copy.rounds) == 2 < len(record.rounds)
    assert copy.seed != record.seed
    assert copy.id != record.id


def test_moves_are_appraised_from_what_the_mover_knew(saves):
    record = replace(cut(played(saves, CLASSIC, 3, rounds=1), 1), conceded=0)
    deck = record.rounds[0].deck
    # The other hand's first two cards change places with the last two of the stock.
    other = (*deck[:2], *deck[-2:], *deck[4:-2], *deck[2:4])
    twin = replace(record, rounds=(replace(record.rounds[0], deck=other),))
    first, second = (analysed(Replay(each, 1), InlineThinker()) for each in (record, twin))
    assert first.replay.matches[0].round.hands[1] != second.replay.matches[0].round.hands[1]
    assert first.appraisals == second.appraisals
    assert list(first.appraisals) == [0]


def test_a_hint_that_was_followed_is_masters_choice(saves):
    record = Record.new(seating.direct_setup(CLASSIC, 1, saves.profile))
    director = MatchDirector(replace(record, seed=4, thinking_seed=9), InlineThinker(), lambda record, match: None)
    director.commands.append(Deal())
    while len(director.record.rounds[0].moves if director.record.rounds else ()) < 4:
        director.commands.append(AskHint())
        director.update()
        director.commands.extend(Play(news.move) for news in director.events if isinstance(news, Hint))
        director.events.clear()
        director.update()
    analysis = analysed(Replay(replace(director.record, conceded=0), 1), InlineThinker())
    assert [analysis.grade(step) for step in analysis.steps] == [Grade.BEST] * 2


def test_grades_and_the_three_costliest(saves):
    replay = Replay(played(saves, CLASSIC, 3, rounds=1), 1)
    other = parse_move("trail X1")
    opinions = {
        2: Appraisal(other, "", cost=2.5, noise=2.6),
        4: Appraisal(other, "", cost=0.6, noise=0.3),
        6: Appraisal(other, "", cost=1.5, noise=0.3),
        8: Appraisal(other, "", cost=4.0, noise=0.3),
        46: Appraisal(other, "", cost=1.0, decisive=True),
    }
    analysis = analysed(replay, Scripted(opinions))
    assert [analysis.grade(step) for step in (0, 1, *opinions)] == [
        *(Grade.BEST, None, Grade.SOUND),
        *(Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER, Grade.BLUNDER),
    ]
    assert analysis.costliest() == [46, 8, 6]
    assert cost_words(opinions[2]) == "Too close to call"
    assert [cost_words(opinions[step]) for step in (4, 6, 8, 46)] == [
        "Cost less than a point",
        "Cost a point or two",
        "Cost several points",
        "It could have turned the match",
    ]
    assert cost_figure(opinions[2]) == "Cost about 2.5 ± 2.6 points"
    assert cost_figure(opinions[6]) == "Cost about 1.5 ± 0.3 points"
    assert cost_figure(Appraisal(other, "", cost=1.0)) == "Cost 1 point"
    assert cost_words(Appraisal(other, "", cost=9.0, noise=math.inf)) == "Too crowded a table to tell"


def test_analysis_begins_at_the_move_in_sight_and_can_be_stopped_and_taken_up(saves):
    thinker = Scripted()
    thinker.answering = False
    analysis = Analysis(Replay(played(saves, CLASSIC, 3, rounds=1), 1), 1, thinker)
    for _ in range(3):
        analysis.update(looking_at=20)
    assert [(view.seat, len(view.history)) for view, _, _ in thinker.asked] == [(1, 21)]
    analysis.stop()
    assert thinker.thoughts[0].cancelled
    thinker.answering = True
    for _ in range(25):
        analysis.update()
    assert sorted(analysis.appraisals) == list(range(1, 48, 2))
