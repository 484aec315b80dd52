import pytest

from game.engine import EngineError, Match, Move, Rules, legal_moves, parse_cards, parse_move, shuffled
from game.engine.events import Leftovers, Taken
from game.engine.scoring import score_round

CLASSIC = Rules.of("classic")


def played_out(match, seed=1):
    match, _ = match.deal(shuffled(match.rules, seed, match.round_number + 1))
    while match.in_round:
        match, _ = match.play(next(legal_moves(match.round.position)))
    return match


def test_a_seed_always_deals_the_same_deck():
    assert " ".join(shuffled(CLASSIC, 7)[:5]) == "8D 2H KC 5D 6C"
    assert len({shuffled(CLASSIC, 7), shuffled(CLASSIC, 8), shuffled(CLASSIC, 7, 2)}) == 3


def test_the_deal_passes_on_until_a_side_wins():
    match, dealers = Match.start(Rules.of("classic", players=3), first_dealer=1), []
    while match.winner is None:
        assert max(match.scores) < 21
        match = played_out(match)
        dealers.append(match.round.dealer)
        assert match.round.history[0].seat == (dealers[-1] + 1) % 3
    assert dealers[:3] == [1, 2, 0]
    assert match.scores[match.winner] >= 21
    with pytest.raises(EngineError, match="match is over"):
        played_out(match)


def test_the_leader_wins_at_the_round_limit_and_a_tie_is_played_off():
    single = played_out(Match.start(CLASSIC, round_limit=1))
    assert single.winner == single.scores.index(max(single.scores))
    tied = played_out(Match.start(CLASSIC, scores=single.scores[::-1], round_limit=1))
    assert tied.winner is None
    assert played_out(tied).winner is not None


def test_nobody_gets_the_table_if_nobody_took():
    match, events = Match.start(CLASSIC).deal(CLASSIC.pack)
    while match.in_round:
        match, events = match.play(Move.trail(match.round.position.hand[0]))
    assert match.scores == (0, 0)
    assert [(event.side, len(event.cards)) for event in events if isinstance(event, Leftovers)] == [(None, 52)]


@pytest.mark.parametrize(("count_out", "after", "winner"), [(False, (22, 23), 1), (True, (21, 20), 0)])
def test_counting_out_stops_at_the_first_ace_that_wins(count_out, after, winner):
    piles = parse_cards("AS 3H 4H"), parse_cards("AC AH 3S")
    score = score_round(Rules.of("classic", count_out=count_out), piles, (piles[0][:1], piles[1][:1]), (20, 20))
    assert (score.points, score.after, score.winner) == ((2, 3), after, winner)


@pytest.mark.parametrize(("partners", "victims"), [(False, (0,)), (True, ())])
def test_a_build_is_stolen_only_from_a_rival(partners, victims):
    rules = Rules.of("classic", players=4, partners=partners)
    top = parse_cards("4S 9S KS KH 9H AC QS QH 5H KD")
    match, _ = Match.start(rules).deal(top + tuple(card for card in rules.pack if card not in top))
    for move in ("build 9 4S 5H", "trail KS"):
        match, _ = match.play(parse_move(move))
    (event,) = match.play(parse_move("take 9H 4S 5H"))[1]
    assert isinstance(event, Taken)
    assert event.stolen_from == victims


@pytest.mark.parametrize(
    ("start", "cause"),
    [({"first_dealer": 2}, "first dealer"), ({"scores": [0, -1]}, "scores"), ({"round_limit": 0}, "round limit")],
)
def test_a_match_that_makes_no_sense(start, cause):
    with pytest.raises(EngineError, match=cause):
        Match.start(CLASSIC, **start)


def test_dealing_and_playing_must_take_turns():
    with pytest.raises(EngineError, match="No round has been dealt"):
        Match.start(CLASSIC).play(parse_move("trail AS"))
    with pytest.raises(EngineError, match="still being played"):
        Match.start(CLASSIC).deal(CLASSIC.pack)[0].deal(CLASSIC.pack)
