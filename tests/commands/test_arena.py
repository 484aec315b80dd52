import json
import random

import pytest

from game.commands import arena
from tests.mangling import TIMES, mangled, mangled_bytes


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CASSINO_HOME", str(tmp_path))


def run(capsys, words, *more, status=0):
    """The report, without its thinking times."""
    assert arena.main(["--jobs", "1", *words.split(), *map(str, more)]) == status
    return [line for line in capsys.readouterr().out.splitlines() if "think" not in line]


def test_a_player_against_itself_leads_by_nothing(capsys):
    assert arena.main(["greedy", "greedy", "--rounds", "6", "--jobs", "1"]) == 0
    printed = capsys.readouterr()
    for part in ("6 rounds on 3 mirrored decks", "lead +0.00 ± 0.00", "builds", "steals", "sweeps", "longest think"):
        assert part in printed.out
    assert "3/3" in printed.err


def test_changing_places_changes_the_sign_and_workers_change_nothing(capsys):
    report = run(capsys, "3:sweeper random --game diamond --rounds 6")
    assert report[2].startswith("lead +")
    assert run(capsys, "random 3:sweeper --game diamond --rounds 6")[2] == report[2].replace("+", "-")
    assert run(capsys, "3:sweeper random --game diamond --rounds 6 --jobs 2") == report
    assert run(capsys, "3:sweeper random --game diamond --rounds 6 --seed 1")[2:] != report[2:]


def test_seats_and_house_rules(capsys):
    assert run(capsys, "greedy random --players 3 --rounds 4")[1] == "6 rounds on 2 mirrored decks"
    heading = run(capsys, "greedy random --partners --rule courts=any --rule sweeps=false --rounds 2")[0]
    assert 'players=4, partners=true, sweeps=false, courts="any"' in heading
    assert run(capsys, "greedy random --game scopone --rounds 4")[1] == "4 rounds on 2 mirrored decks"


def test_a_stopped_run_resumes_where_it_was(capsys, monkeypatch, tmp_path):
    whole = run(capsys, "greedy random --rounds 8")
    play_deck, decks = arena.play_deck, []

    def interrupted(*args):
        decks.append(args[-1])
        if decks == [1, 2, 3]:
            raise KeyboardInterrupt
        return play_deck(*args)

    monkeypatch.setattr(arena, "play_deck", interrupted)
    assert run(capsys, "greedy random --rounds 8", status=130)[1] == "4 rounds on 2 mirrored decks"
    assert run(capsys, "greedy random --rounds 8") == whole
    assert decks == [1, 2, 3, 3, 4]
    assert not list(tmp_path.rglob("*.jsonl"))


def test_a_line_cut_short_is_played_again(capsys, tmp_path):
    file = tmp_path / "run.jsonl"
    whole = run(capsys, "greedy random --rounds 6 --file", file)
    file.write_bytes(file.read_bytes()[:-30])
    assert run(capsys, "greedy random --rounds 6 --file", file) == whole
    assert json.loads(file.read_bytes().splitlines()[-1])["deck"] == 3


def test_fuzzed_runs_still_give_a_report(capsys, tmp_path):
    file, chance = tmp_path / "run.jsonl", random.Random(1)
    whole = run(capsys, "greedy greedy --rounds 2 --file", file)
    header, line = file.read_bytes().splitlines()
    for _ in range(30 * TIMES):
        for damaged in (json.dumps(mangled(json.loads(line), chance)).encode(), mangled_bytes(line, chance)):
            file.write_bytes(header + b"\n" + damaged + b"\n")
            report = run(capsys, "greedy greedy --rounds 2 --file", file)
            assert report[:2] == whole[:2]
            assert "nan" not in report[2]


def test_another_file_is_left_alone(capsys, tmp_path):
    file = tmp_path / "notes.txt"
    file.write_bytes(b"mine \xff")
    assert arena.main(["greedy", "random", "--file", str(file)]) == 1
    assert "something other than a run" in capsys.readouterr().err
    assert file.read_bytes() == b"mine \xff"
    assert arena.main(["greedy", "random", "--file", str(tmp_path)]) == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("6 greedy", "unknown player '6'"),
        ("3:sly greedy", "unknown style 'sly'"),
        ("3 greedy:builder", "unknown player"),
        ("3 2 --rounds 0", "whole number"),
        ("3 2 --rule sweeps", "NAME=VALUE"),
        ("3 2 --rule jokers=false", "means nothing in classic"),
        ("3 2 --game draw --players 3", "must be 2"),
        ("3 2 --players 3 --partners", "needs four players"),
    ],
)
def test_bad_arguments_name_their_cause(capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        arena.main(words.split())
    assert cause in capsys.readouterr().err
