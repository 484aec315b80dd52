import io
import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands import questions
from game.commands.engine import LONGEST_LINE, serve
from game.engine import Rules
from tests.mangling import TIMES

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, str(ROOT / "main.py"), "engine"]


def cases(name):
    return (ROOT / "tests" / "engine" / "cases" / f"{name}.jsonl").read_bytes().splitlines()


def served(*lines):
    out = io.BytesIO()
    serve(io.BytesIO(b"\n".join(line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines)), out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def comparable(answer):
    """Without what means nothing: the order of things, and the wording of a reason."""

    def words(text, fixed):
        return text.split()[:fixed] + sorted(text.split()[fixed:])

    answer = {name: value for name, value in answer.items() if name != "reason"}
    if "moves" in answer:
        answer["moves"] = sorted(words(move, 3 if move.startswith("build") else 2) for move in answer["moves"])
    if "table" in answer:
        things = re.findall(r"[*+]?[\[{][^\]}]*|\w+", answer["table"])
        answer["table"] = sorted(words(thing, 1) for thing in things)
    return answer


POSITION = {"rules": {"game": "classic"}, "table": "5C 3D KH", "hand": "8H KS", "ask": "moves"}
MOVES = {"moves": ["take 8H 5C 3D", "trail 8H", "take KS KH", "trail KS"]}
FINISHED = {name: value for name, value in json.loads(cases("rounds")[0]).items() if name != "expect"}
BEGUN = {**FINISHED, "moves": FINISHED["moves"][:3]}
CHOOSE = {**BEGUN, "ask": "choose", "level": "random"}
FINNISH = json.loads(cases("world-corners")[0])
ZWICKER = {**POSITION, "rules": {"game": "zwicker"}}


def lacking(request, *names):
    return {name: value for name, value in request.items() if name not in names}


@pytest.mark.parametrize(
    "name", ["examples", "positions", "rounds", "world-examples", "world-corners", "world-positions", "world-rounds"]
)
def test_every_case(name):
    lines = cases(name)
    assert lines
    for line, answer in zip(lines, served(*lines), strict=True):
        assert comparable(answer) == comparable(json.loads(line)["expect"]), line
        assert answer.get("legal", True) or answer["reason"]


def test_in_a_round_it_answers_for_the_seat_to_move():
    build, moves, over = served(
        {**FINISHED, "moves": ["trail QC"], "ask": "check", "move": "build 9 5S 4S"},
        {**BEGUN, "ask": "moves"},
        {**FINISHED, "ask": "moves"},
    )
    assert "*[9 4S 5S]" in build["table"]
    assert "take 9D 9C 4S 5S" in moves["moves"]
    assert not any(move.startswith("trail") for move in moves["moves"])
    assert over == {"moves": []}


@pytest.mark.parametrize("move", ["take 8S 5C 3D", "take 8H 8D", "trail X1", "take 8H", "build 99 8H 5C"])
def test_a_readable_move_is_refused_and_is_no_error(move):
    (answer,) = served({**POSITION, "ask": "check", "move": move})
    assert answer["legal"] is False


@pytest.mark.parametrize("level", [1, 2, "greedy", "random"])
def test_choose_gives_a_legal_move_and_always_the_same(level):
    request = {**CHOOSE, "level": level}
    legal, unseeded, seeded = served({**BEGUN, "ask": "moves"}, request, {**request, "seed": 0})
    assert unseeded == seeded
    assert seeded["move"] in legal["moves"]


def test_the_seed_decides_a_random_choice():
    assert len({answer["move"] for answer in served(*({**CHOOSE, "seed": seed} for seed in range(-6, 6)))}) > 1


NONSENSE = [
    (b"{", "Bad JSON at column 2"),
    (b'{"ask": "\xff"}', "not UTF-8"),
    (b"[" * 200_000, "nested too deeply"),
    (b'{"seed": ' + b"9" * 5000 + b"}", "5000 digits"),
    (b'{"seed": NaN}', "NaN is not a number"),
    (b"x" * (3 * LONGEST_LINE), "1 MiB"),
    (b"[1]", "must be a JSON object"),
    (b"null", "must be a JSON object"),
    ({**POSITION, "tabel": ""}, "Unknown field 'tabel'"),
    (lacking(POSITION, "rules"), "rules is missing"),
    (lacking(POSITION, "ask"), "ask is missing"),
    (lacking(POSITION, "hand"), "hand is missing"),
    (lacking(POSITION, "table", "hand"), "either a position"),
    ({**POSITION, **BEGUN}, "either a position"),
    ({**POSITION, "ask": "win"}, "Unknown ask 'win'"),
    ({**POSITION, "ask": ["moves"]}, "ask must be text"),
    ({**POSITION, "rules": "classic"}, "rules must be an object"),
    ({**POSITION, "rules": {"game": "poker"}}, "Unknown game 'poker'"),
    ({**POSITION, "rules": {"game": "classic", "wild": True}}, "Unknown house rule 'wild'"),
    ({**POSITION, "rules": {"game": "classic", "ace_high": True}}, "ace_high means nothing in classic"),
    ({**POSITION, "table": ["5C"]}, "table must be text"),
    ({**POSITION, "hand": "8H \ud800"}, "Unknown card"),
    ({**POSITION, "hand": "8H 5C"}, "5C appears twice"),
    ({**POSITION, "table": "[9 4H 4S]"}, "do not make its value"),
    ({**POSITION, "table": "*[9 4H 5S]"}, "starred build"),
    ({**POSITION, "table": "[9 9H]"}, "at least two cards"),
    ({**ZWICKER, "table": "*[8 3H 5S]"}, "no owner"),
    ({**ZWICKER, "table": "{8 8C 8S}"}, "never multiple"),
    ({**POSITION, "rules": {"game": "swedish"}, "table": "[9 4H 5S]"}, "no builds in swedish"),
    ({**POSITION, "rules": {"game": "dithmarschen"}, "table": "{8 8C 8S}"}, "dithmarschen are never multiple"),
    ({**POSITION, "rules": {"game": "dithmarschen"}, "table": "[26 8C 8S]"}, "from 1 to 25"),
    ({**POSITION, "rules": {"game": "dithmarschen"}, "hand": "X4"}, "X4 is not in this pack"),
    ({**POSITION, "table": "+[9 4H 5S]"}, "needs the house rule partner_builds"),
    ({**POSITION, "table": "+ 5C"}, "stray +"),
    ({**FINISHED, "carried": {}}, "only with the house rule carry_ties"),
    ({**FINNISH, "carried": {"aces": 1}}, "No tie can be carried for 'aces'"),
    ({**FINNISH, "carried": {"cards": -1}}, "carried for cards must be a whole number"),
    ({**FINNISH, "carried": [1]}, "carried must be an object"),
    ({**POSITION, "ask": "check"}, "move is missing"),
    ({**POSITION, "ask": "check", "move": "grab 8H"}, "Cannot read the move"),
    ({**POSITION, "ask": "points"}, "give a round"),
    ({**POSITION, "ask": "choose", "level": 1}, "give a round"),
    (BEGUN, "Too early"),
    ({**BEGUN, "deck": BEGUN["deck"].replace("QH", "X1")}, "missing: QH; too many: X1"),
    ({**BEGUN, "moves": ["trail QC", "trail QC"]}, "Move 2 in moves, 'trail QC', is illegal"),
    ({**BEGUN, "moves": ["trail"]}, "is unreadable"),
    ({**BEGUN, "moves": [7]}, "Move 1 in moves must be text"),
    ({**BEGUN, "moves": "trail QC"}, "moves must be a list"),
    ({**FINISHED, "moves": [*FINISHED["moves"], "trail AS"]}, "round is over"),
    ({**FINISHED, "scores": [1, 2, 3]}, "scores must be 2 whole numbers"),
    ({**FINISHED, "scores": [1, True]}, "scores must be 2 whole numbers"),
    ({**CHOOSE, "moves": FINISHED["moves"]}, "Too late"),
    (lacking(CHOOSE, "level"), "level must be"),
    *(({**CHOOSE, "level": level}, "level must be") for level in (0, 6, True, 1.0, "clever", [1])),
    *(({**CHOOSE, "seed": seed}, "seed must be a whole number") for seed in (1.5, "1", True, None)),
]


@pytest.mark.parametrize(("line", "cause"), NONSENSE, ids=[cause for _, cause in NONSENSE])
def test_nonsense_is_named_and_the_next_line_is_served(line, cause):
    error, following = served(line, POSITION)
    assert list(error) == ["error"]
    assert cause in error["error"]
    assert following == MOVES


def test_blank_lines_line_endings_and_a_byte_order_mark():
    line = json.dumps(POSITION).encode()
    assert served(b"\xef\xbb\xbf" + line + b"\r", b"", b" \t\r", line) == [MOVES, MOVES]


@pytest.mark.parametrize("ending", [b"", b"\r"])
def test_a_line_may_be_exactly_one_mebibyte(ending):
    line = json.dumps(POSITION).encode().ljust(LONGEST_LINE)
    fits, over, following = served(line + ending, line + b" " + ending, POSITION)
    assert fits == following == MOVES
    assert "1 MiB" in over["error"]


def test_the_limit_on_listing_is_exact(monkeypatch):
    monkeypatch.setattr(questions, "MOST_MOVES", 4)
    fits, over = served(POSITION, {**POSITION, "hand": "8H KS 2D"})
    assert fits == MOVES
    assert "more than 4 legal moves" in over["error"]


def test_a_crowded_table_has_too_many_moves_to_list():
    table = " ".join(Rules.of("royal").pack[:40])
    (answer,) = served({"rules": {"game": "royal"}, "table": table, "hand": "KC", "ask": "moves"})
    assert "more than 100,000" in answer["error"]


def test_fuzzed_requests_each_get_one_answer():
    dice = random.Random(1)
    junk = [None, True, -1, 10**30, 1e308, "", "\0", "[", "trail", [], [[]], [None], {}, {"game": []}, {"game": "draw"}]
    sound = [*map(json.loads, cases("examples")), BEGUN, CHOOSE, FINISHED, *[CHOOSE] * 20]
    lines = []
    for _ in range(700 * TIMES):
        request = dice.choice(sound)
        lines.append({**request, dice.choice([*request, "seed", "scores"]): dice.choice(junk)})
        text = bytearray(json.dumps(request).encode())
        text[dice.randrange(len(text))] = dice.choice(b'\0\xff"[]{}*,: 019AKSX')
        lines.append(bytes(text))
    answers = served(*lines)
    assert len(answers) == len(lines)
    assert {next(iter(answer)) for answer in answers} >= {"error", "legal", "move"}
    assert all(len(answer.get("error", "")) < 400 for answer in answers)


def test_the_real_command_answers_before_input_ends_and_never_loads_pygame(tmp_path):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:]]
    log = tmp_path / "imports"  # not a pipe: on Windows it would fill up unread
    with (
        log.open("wb") as errors,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors) as engine,
    ):
        engine.stdin.write(json.dumps(POSITION).encode() + b"\n")
        engine.stdin.flush()
        assert json.loads(engine.stdout.readline()) == MOVES
        rest, _ = engine.communicate(json.dumps(CHOOSE).encode())
    imports = log.read_bytes()
    assert list(json.loads(rest)) == ["move"]
    assert engine.returncode == 0
    assert b"game.ai" in imports
    assert b"pygame" not in imports


def test_a_reader_that_leaves_ends_it_quietly():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as engine:
        engine.stdout.close()
        engine.stdin.write(json.dumps(POSITION).encode() + b"\n")
        engine.stdin.close()
        assert engine.stderr.read() == b""
    assert engine.returncode == 0
