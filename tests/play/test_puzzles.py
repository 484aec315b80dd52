import re
import tomllib
from collections import Counter

import pytest

from assets.source import find_puzzles
from game.ai import choose
from game.engine import Match, Rules, legal_moves, parse_cards, parse_move
from game.engine.events import Leftovers, Swept
from game.engine.games import GAMES
from game.host.store import FileStore
from game.paths import LEVELS
from game.play.formats.toml import BadFileError
from game.play.puzzles.book import PuzzleBook, home_of
from game.play.puzzles.perfect import perfect_hint, perfect_move, slip
from game.play.puzzles.puzzle import lead_in, read_puzzle
from game.play.record import Seat
from game.play.save_store import SaveStore
from game.venues.loading import load_venue
from tests.play.saving import SAMPLES

FILES = sorted((LEVELS / "puzzles").glob("*.toml"))
SAMPLE = LEVELS / "puzzles" / "classic-1.toml"
every_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def position(file):
    """By the engine alone, and not through the loader."""
    given = tomllib.loads(file.read_text("utf-8"))
    assert set(given) == {"title", "rules", "deck", "moves", "lead"} | ({"idea"} if file in FILES else set())
    match, _ = Match.start(Rules.from_dict(given["rules"])).deal(parse_cards(given["deck"]))
    for move in given["moves"]:
        match, _ = match.play(parse_move(move))
    return match, given["lead"]


def forces(match, seat, lead):
    """Minimax: whether this seat can end the round with at least this lead, whatever the other does."""
    if not match.in_round:
        points = match.results[-1].points
        return points[seat] - points[1 - seat] >= lead
    moves = sorted(legal_moves(match.round.position), key=lambda move: -len(move.targets))
    outcomes = (forces(match.play(move)[0], seat, lead) for move in moves)
    return any(outcomes) if match.round.turn == seat else all(outcomes)


def prove(file):
    match, lead = position(file)
    seat = match.round.turn
    assert match.rules.players == 2
    assert not match.round.stock
    good = [move for move in legal_moves(match.round.position) if forces(match.play(move)[0], seat, lead)]
    assert len(good) == 1
    assert not forces(match.play(good[0])[0], seat, lead + 1)
    assert all(choose(match.view(seat), "greedy", seed) != good[0] for seed in range(100, 110))


@pytest.fixture
def saves(tmp_path):
    saves = SaveStore(FileStore(tmp_path / "home"))
    yield saves
    saves.close()


@every_file
def test_the_lead_is_exact_and_one_move_reaches_it_which_is_not_the_greedy_one(file):
    prove(file)


@every_file
def test_the_games_own_perfect_play_ends_on_the_lead(file):
    puzzle = read_puzzle(file)
    match = puzzle.record(Seat("Ann")).replay()
    assert match.round.turn == 0
    while match.in_round:
        match, _ = match.play(perfect_move(match.view(match.round.turn)))
    assert lead_in(match) == puzzle.lead


def test_there_are_four_a_game_from_easy_to_hard(saves):
    book = PuzzleBook(saves)
    assert not book.faults
    assert list(book.chapters) == list(GAMES)
    assert max(Counter(puzzle.title for puzzle in book.puzzles).values()) == 1
    for puzzles in book.chapters.values():
        assert [book.grade(puzzle) for puzzle in puzzles] == [0, 1, 2, 3]
        odds = [find_puzzles.odds_against(puzzle.record(Seat("Ann")).replay()) for puzzle in puzzles]
        assert odds == sorted(set(odds))


def best_line(match):
    events = []
    while match.in_round:
        match, more = match.play(perfect_move(match.view(match.round.turn)))
        events += more
    return match, events


@every_file
def test_an_idea_is_true_of_the_best_line(file):
    start, _ = position(file)
    seat, idea, (end, events) = start.round.turn, read_puzzle(file).idea.lower(), best_line(start)
    ours = [turn.move for turn in end.round.history[len(start.round.history) :: 2]]
    obvious, after = start.play(choose(start.view(seat), "greedy", 0)), start.play(ours[0])[0]
    swept = [
        [each.seat for each in line if isinstance(each, Swept)]
        for line in (events, obvious[1], best_line(obvious[0])[1])
    ]
    facts = {
        "last take|take last": end.round.last_taker == seat,
        "leftovers": any(isinstance(each, Leftovers) and each.side == seat for each in events),
        "gives you a sweep": seat in swept[0],
        "pass up the sweep": seat in swept[1] and seat not in swept[0],
        "stops their sweep": 1 - seat in swept[2] and 1 - seat not in swept[0],
        "tie most cards": len(set(map(len, end.round.piles))) == 1,
        "bait with the ace": ours[0].kind == "trail" and ours[0].card.rank == "A",
        "^trail": ours[0].kind == "trail",
        "^take": ours[0].kind == "take",
        "^build|(with|in|spend) a build": ours[0].kind == "build",
        "big cassino": "TD" in end.round.piles[seat] and "TD" not in after.round.piles[seat],
    }
    told = [holds for pattern, holds in facts.items() if re.search(pattern, idea)]
    assert told and all(told)


@every_file
def test_a_hint_explains_and_a_slip_says_what_is_lost_without_the_answer(file):
    match, lead = position(file)
    view = match.view(match.round.turn)
    advice, obvious = perfect_hint(view), choose(view, "greedy", 0)
    assert advice.other == obvious and advice.claims and len(advice.reason) <= 170
    assert slip(view, advice.move) is None
    lost = slip(view, obvious)
    assert lost.lead < lead and forces(match.play(obvious)[0], view.seat, lost.lead)
    assert lost.why and not any(claim.sentence in lost.why for claim in advice.claims)


def test_the_first_puzzle_is_about_the_last_take():
    view = read_puzzle(SAMPLE).record(Seat("Ann")).replay().view(0)
    assert "you take last, and the leftovers are yours" in perfect_hint(view).reason
    assert (
        slip(view, parse_move("take 9C 9H")).why
        == "They take last, and the leftovers are theirs. With best play they win most cards."
    )


def test_the_finder_writes_puzzles_that_load_and_hold(tmp_path, capsys):
    find_puzzles.main([str(tmp_path), "--rounds", "2", "--games", "diamond"])
    files = list(tmp_path.glob("*.toml"))
    assert files
    assert f"{len(files)} kept" in capsys.readouterr().out
    for file in files:
        assert read_puzzle(file).rules == Rules.of("diamond")
        prove(file)


def edited(key, value):
    lines = SAMPLE.read_text("utf-8").split("moves = ")
    kept = [line for line in (*lines[0].splitlines(), "moves = " + lines[1]) if not line.startswith(key)]
    return "\n".join([*kept, f"{key} = {value}" if value else ""]).encode()


def finished():
    puzzle = read_puzzle(SAMPLE)
    match = puzzle.record(Seat("Ann")).replay()
    while match.in_round:
        match, _ = match.play(next(iter(legal_moves(match.round.position))))
    return edited("moves", str([str(turn.move) for turn in match.round.history]))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"title = ", "not readable TOML"),
        (b"\xff\xfe", "not UTF-8"),
        (b"a = " + b"[" * 4000, "nested too deeply"),
        (b"#" * 9000, "longer than"),
        (edited("lead", ""), "lead is missing"),
        (edited("lead", "true"), "lead must be a whole number"),
        (edited("grade", "1"), "unknown key 'grade'"),
        (edited("title", '" "'), "title must have"),
        (edited("idea", "7"), "idea must be"),
        (edited("idea", f'"{"a" * 111}"'), "idea must have at most 110"),
        (edited("rules", '"classic"'), "rules must be a table"),
        (edited("rules", '{ game = "snap" }'), "Unknown game 'snap'"),
        (edited("rules", '{ game = "classic", players = 3 }'), "two players, not 3"),
        (edited("deck", '"AS 2S"'), "not the pack"),
        (edited("moves", "[3]"), "Move 1, 3: A move is text"),
        (edited("moves", '["trail X1"]'), "Move 1, 'trail X1'"),
        (edited("moves", "[]"), "stock must be empty"),
        (finished(), "nothing to play"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "bad.toml").write_bytes(content)
    with pytest.raises(BadFileError, match=cause):
        read_puzzle(tmp_path / "bad.toml")


def test_a_bad_file_costs_only_itself(tmp_path, saves):
    (tmp_path / "good.toml").write_bytes(b"\xef\xbb\xbf" + SAMPLE.read_bytes())
    (tmp_path / "bad.toml").write_bytes(edited("lead", ""))
    (tmp_path / "folder.toml").mkdir()
    book = PuzzleBook(saves, tmp_path)
    assert [puzzle.name for puzzle in book.puzzles] == ["good"]
    assert book.faults[0] == "The puzzle 'bad.toml' was skipped. lead is missing"
    assert "cannot be read" in book.faults[1]


def test_solved_puzzles_are_kept_for_each_profile(tmp_path):
    saves = SaveStore(FileStore(tmp_path))
    saves.keep_progress("puzzles", {"draw-1": [], "draw-2": "yes"})
    book = PuzzleBook(saves)
    first, second, third = book.puzzles[:3]
    book.mark_solved(first, unaided=True)
    book.mark_solved(first, unaided=False)
    book.mark_solved(second, unaided=False)
    saves.close()

    saves = SaveStore(FileStore(tmp_path))
    book = PuzzleBook(saves)
    assert book.solved() == {first.name: True, second.name: False}
    assert book.next_unsolved() == book.next_unsolved(book.puzzles[-1]) == third
    saves.switch(saves.add_profile("Ann").id)
    assert book.solved() == {}
    saves.close()


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_played_where_the_tour_plays_its_game(game):
    assert load_venue(LEVELS / home_of(game), "stop", False).game.name == game


def test_a_puzzle_of_version_1_still_opens_and_holds():
    file = SAMPLES.parent / "puzzle-version-1.toml"
    assert (read_puzzle(file).title, read_puzzle(file).lead) == ("Penny Bun", 1)
    prove(file)
