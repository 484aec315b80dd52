import re
import tomllib
from collections import Counter
from itertools import permutations

import pytest

from assets.source import find_puzzles
from game.ai import choose
from game.ai.capture_index import TooMuchWorkError
from game.engine import Match, Rules, legal_moves, parse_cards, parse_move
from game.engine.events import Leftovers, Swept, Taken
from game.engine.games import GAMES
from game.host.store import FileStore
from game.paths import LEVELS
from game.play.formats.toml import BadFileError
from game.play.puzzles.book import PuzzleBook, home_of
from game.play.puzzles.open_solver import OpenSolver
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
    assert ("idea" in given) == (file in FILES)
    match, _ = Match.start(Rules.from_dict(given["rules"])).deal(parse_cards(given["deck"]))
    for move in given["moves"]:
        match, _ = match.play(parse_move(move))
    return match, given["lead"]


def forces(match, side, lead):
    """Minimax: whether this side can end the round with at least this lead, whatever the other does."""
    if not match.in_round:
        points = match.results[-1].points
        return points[side] - points[1 - side] >= lead
    moves = sorted(legal_moves(match.round.position), key=lambda move: -len(move.targets))
    outcomes = (forces(match.play(move)[0], side, lead) for move in moves)
    return any(outcomes) if match.rules.side_of(match.round.turn) == side else all(outcomes)


def prove(file):
    match, lead = position(file)
    seat, side = match.round.turn, match.rules.side_of(match.round.turn)
    assert match.rules.sides == 2
    assert not match.round.stock
    good = [move for move in legal_moves(match.round.position) if forces(match.play(move)[0], side, lead)]
    assert len(good) == 1
    assert not forces(match.play(good[0])[0], side, lead + 1)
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
        match, _ = match.play(perfect_move(match))
    assert lead_in(match) == puzzle.lead


def test_every_game_has_its_puzzles_from_easy_to_hard(saves):
    book = PuzzleBook(saves)
    assert not book.faults
    assert set(book.chapters) == set(GAMES)
    assert max(Counter(puzzle.title for puzzle in book.puzzles).values()) == 1
    for place, game in enumerate(GAMES):
        puzzles = book.chapters[game]
        assert len(puzzles) == (12 if game == "classic" else 4 if place < 7 else 3)
        assert [book.grade(puzzle) + 1 for puzzle in puzzles] == [
            int(re.search("[0-9]", each.name)[0]) for each in puzzles
        ]
        odds = [(book.grade(each), find_puzzles.odds_against(each.record(Seat("Ann")).replay())) for each in puzzles]
        assert all(easier < harder for (low, easier), (high, harder) in permutations(odds, 2) if low < high), game


def test_the_released_puzzles_keep_their_names_which_is_what_a_profile_remembers(saves):
    titles = {puzzle.name: puzzle.title for puzzle in PuzzleBook(saves).chapters["classic"]}
    assert [titles[f"classic-{n}"] for n in (1, 2, 3, 4)] == [
        "Penny Bun",
        "Second Helping",
        "Last Orders",
        "Pea-Souper",
    ]


@pytest.mark.parametrize("name", ["scopone-1", "scopone-2", "scopa-3", "dominican-1"])
def test_the_open_solver_agrees_with_minimax_on_every_move(name):
    match, _ = position(LEVELS / "puzzles" / f"{name}.toml")
    side, solver = match.rules.side_of(match.round.turn), OpenSolver(match.round)
    leads = solver.leads()
    assert set(leads) == set(legal_moves(match.round.position))
    for move, lead in leads.items():
        end = after = match.play(move)[0]
        assert forces(after, side, lead) and not forces(after, side, lead + 1)
        for reply in solver.best_line(move)[1:]:
            end, _ = end.play(reply)
        assert end.results[-1].points[side] - end.results[-1].points[1 - side] == lead


def test_the_open_solver_gives_up_on_a_whole_deal():
    rules = Rules.of("scopone")
    with pytest.raises(TooMuchWorkError):
        OpenSolver(Match.start(rules).deal(rules.pack)[0].round, budget=200).leads()


def best_line(match):
    events = []
    while match.in_round:
        match, more = match.play(perfect_move(match))
        events += more
    return match, events


@every_file
def test_an_idea_is_true_of_the_best_line(file):
    start, _ = position(file)
    rules, seat = start.rules, start.round.turn
    side, idea, (end, events) = rules.side_of(seat), read_puzzle(file).idea.lower(), best_line(start)
    ours = [turn.move for turn in end.round.history[len(start.round.history) :: rules.players]]
    obvious, after = start.play(choose(start.view(seat), "greedy", 0)), start.play(ours[0])[0]
    other, replies = best_line(obvious[0])
    swept = [
        [rules.side_of(each.seat) for each in line if isinstance(each, Swept)] for line in (events, obvious[1], replies)
    ]

    def gains(line):
        won = [
            {each.line.id: each.points[side] - each.points[1 - side] for each in m.results[-1].tallies}
            for m in (end, other)
        ]
        return won[0].get(line, 0) > max(0, won[1].get(line, 0))

    facts = {
        "last take|take last": end.round.last_taker == side,
        "leftovers": any(isinstance(each, Leftovers) and each.side == side for each in events),
        f"gives (you|your partner) {rules.game.sweep.one.lower()}": side in swept[0],
        f"pass up the {rules.game.sweep.word.lower()}": side in swept[1] and side not in swept[0],
        f"stops their {rules.game.sweep.word.lower()}": 1 - side in swept[2] and 1 - side not in swept[0],
        "settebello|siete de velo": "7D" in end.round.piles[side] and "7D" not in start.round.piles[side],
        "primiera|setenta": gains("primiera"),
        "never win a heart": all(card.suit != "H" for card in end.round.piles[1 - side]),
        "wins most cards": gains("cards"),
        "most spades": gains("spades"),
        "partner takes|partner then takes": any(
            isinstance(each, Taken) and each.seat == rules.partner_of(seat) for each in events
        ),
        "^build down": ours[0].kind == "build" and any(n < 0 for group in events[0].outcome.groups for _, n in group),
        "tie most cards": len(set(map(len, end.round.piles))) == 1,
        "bait with the ace": ours[0].kind == "trail" and ours[0].card.rank == "A",
        "^trail": ours[0].kind == "trail",
        "^take": ours[0].kind == "take",
        "^build|(with|in|spend) a build": ours[0].kind == "build",
        "big cassino": "TD" in end.round.piles[side] and "TD" not in after.round.piles[side],
    }
    told = [holds for pattern, holds in facts.items() if re.search(pattern, idea)]
    assert told and all(told)


@every_file
def test_a_hint_explains_and_a_slip_says_what_is_lost_without_the_answer(file):
    match, lead = position(file)
    view = match.view(match.round.turn)
    advice, obvious = perfect_hint(match), choose(view, "greedy", 0)
    assert advice.other == obvious and advice.claims and len(advice.reason) <= 170
    assert slip(match, advice.move) is None
    lost = slip(match, obvious)
    assert lost.lead < lead and forces(match.play(obvious)[0], view.side, lost.lead)
    assert lost.why and not any(claim.sentence in lost.why for claim in advice.claims)


def test_the_first_puzzle_is_about_the_last_take():
    match = read_puzzle(SAMPLE).record(Seat("Ann")).replay()
    assert "you take last, and the leftovers are yours" in perfect_hint(match).reason
    assert (
        slip(match, parse_move("take 9C 9H")).why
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
        (edited("venue", '"../london"'), "venue '../london' is not a venue"),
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


def test_moves_are_played_only_when_a_puzzle_is_wanted_and_bad_ones_cost_only_that_puzzle(tmp_path, saves):
    (tmp_path / "a.toml").write_bytes(edited("moves", '["trail 9C"]'))
    (tmp_path / "b.toml").write_bytes(SAMPLE.read_bytes())
    book = PuzzleBook(saves, tmp_path)
    assert (len(book.puzzles), book.faults) == (2, [])
    assert [book.next_unsolved()] == book.puzzles
    assert book.faults == ["The puzzle 'a.toml' was skipped. Move 1, 'trail 9C': 9♣ is not in your hand"]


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


@pytest.mark.parametrize("game", list(GAMES)[:7])
def test_a_puzzle_is_played_where_the_tour_plays_its_game(game):
    assert load_venue(LEVELS / home_of(game), "stop", False).game.name == game


def test_a_puzzle_of_version_1_still_opens_and_holds():
    file = SAMPLES.parent / "puzzle-version-1.toml"
    assert (read_puzzle(file).title, read_puzzle(file).lead) == ("Penny Bun", 1)
    prove(file)
