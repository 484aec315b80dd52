import random

import pytest

from game.engine import IllegalMoveError, Rules, legal_moves, parse_move
from game.engine.games import GAMES
from game.engine.position import cards_in
from game.host.store import FileStore
from game.play.formats.toml import BadFileError
from game.play.lessons import progress
from game.play.lessons.lesson import PUPIL, Attempt
from game.play.lessons.loading import FOLDER, load_lesson, load_lessons, read_lesson
from game.play.save_store import SaveStore
from game.play.shown_round import ShownRound
from tests.mangling import TIMES

LESSONS = {lesson.id: lesson for lesson in load_lessons()[0]}
PACK = GAMES["zwicker"].pack
SAMPLE = (FOLDER / "01-matching.toml").read_text("utf-8")


def test_the_course_is_the_basics_and_then_each_other_game():
    assert load_lessons()[1] == []
    basics = ["matching", "combining", "both", "trailing", "building", "stealing", "multiple", "sweeps", "scoring"]
    assert [name for name, lesson in LESSONS.items() if lesson.basic] == basics
    others = {name: lesson.rules for name, lesson in LESSONS.items() if not lesson.basic}
    assert others == {game: Rules.of(game) for game in GAMES if game != "classic"}


def played(name):
    attempt = Attempt(LESSONS[name])
    _, events = attempt.begin()
    while attempt.step:
        events += attempt.play(attempt.step.move)
    return attempt.match, events


@pytest.mark.parametrize("name", ["finnish", "dithmarschen", "scopa", "scopone", "escoba"])
def test_the_sweep_that_she_promises_is_made_under_the_games_own_word(name):
    lesson, (match, _) = LESSONS[name], played(name)
    (promising,) = (step for step in lesson.steps if "lear" in step.say and lesson.rules.game.sweep.one in step.say)
    assert match.round.sweeps == ((promising.move.card,), ())


def test_the_dominican_lesson_wins_the_finish_and_the_swedish_the_last_take():
    assert played("dominican")[0].round.finisher == PUPIL
    assert [each.points for each in played("swedish")[0].results[0].tallies if each.line.id == "last-take"] == [(1, 0)]


def test_in_scopone_the_teacher_is_the_partner_and_all_four_play():
    lesson, (match, _) = LESSONS["scopone"], played("scopone")
    assert lesson.teacher == lesson.rules.partner_of(PUPIL)
    assert [turn.seat for turn in match.round.history] == [0, 1, 2, 3] * 3 + [0]
    assert match.round.dealer == 3 and "6H" in match.round.piles[0]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("scopone", ", trail 5C", "", "step 2: first must have a move for each seat"),
        ("scopone", "trail 5C", "trail 5C, trail 2H", "step 2: first has too many moves"),
        ("scopone", "trail 6H,", "trail 6C,", "step 2: first: 6♣ is not in your hand"),
        ("scopone", "rivals = [", 'rivals = ["AS", ', "rivals must be two hands"),
        ("scopone", '"KS 2S JS AH 3D 5S 6C 7H QS KC"', "3", "rivals must be text"),
        ("scopone", "KS 2S JS", "KS 2S", "same number of cards"),
        ("scopa", "done =", 'rivals = ["AS", "2S"]\ndone =', "left out of any other"),
        ("dominican", "[19, 16]", "[19]", "scores: The scores must be 2 whole numbers"),
        ("dominican", "[19, 16]", '[19, "x"]', "scores: The scores must be 2 whole numbers"),
    ],
)
def test_a_fault_in_seats_or_scores_is_named(name, old, new, message):
    text = next(FOLDER.glob(f"*-{name}.toml")).read_text("utf-8")
    assert old in text
    with pytest.raises(BadFileError, match=message):
        read_lesson(name, text.replace(old, new).encode())


@pytest.mark.parametrize("name", LESSONS)
def test_only_the_steps_move_goes_on_and_every_other_has_a_reason(name):
    attempt = Attempt(LESSONS[name])
    picture, events = attempt.begin()
    while step := attempt.step:
        before = attempt.match
        assert before.round.turn == PUPIL
        for move in set(legal_moves(before.round.position)) - {step.move}:
            with pytest.raises(IllegalMoveError, match=r"\w+ \w+"):
                attempt.play(move)
        assert attempt.match is before
        events += attempt.play(step.move)
    for event in events:
        picture.apply(event)
        assert not any(card for hand in picture.hands[1:] for card in hand)
    now = attempt.match.round
    assert picture == ShownRound.of(attempt.match, (PUPIL,))
    assert sorted(sum((*now.hands, *now.piles, now.stock, cards_in(now.table)), ())) == sorted(now.rules.pack)


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("combining", "take 8H 5C 9D", "That makes 14, not 8"),
        ("both", "take 9H 9C 6D 3S", "can take 5♥ 4♣ as well"),
        ("trailing", "trail TD", "That is Big Cassino"),
        ("matching", "trail 5C", "Like takes like"),
    ],
)
def test_the_reason_fits_the_mistake(name, move, reason):
    assert reason in Attempt(LESSONS[name]).objection(parse_move(move))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('title = "Matching"', "", "title is missing"),
        ('title = "Matching"', "title = 3", "title must be text"),
        ('"Matching"', '"' + "M" * 25 + '"', "title must be at most 24"),
        ('"Matching"', '"a\\u0000b"', "printable"),
        ("title", "titel", "unknown key 'titel'"),
        ('"classic"', '"snap"', "rules: Unknown game 'snap'"),
        ('"classic"', '"classic", players = 3', "for two players"),
        ('"classic"', '"diamond"', "9S is not in this game's pack"),
        ('"london"', '"../london"', "venue '../london'"),
        ('"london"', '"lessons"', "venue 'lessons'"),
        ("4D 7C", "4D 7Z", "table: Unknown card '7Z'"),
        ("4D 7C", "7H 7C", "7H is in two places"),
        ("4D 7C", "4D 7C AS 2S 3S 4S 5S 6S", "more than 9 cards"),
        ("JC 8C 6D 2H", "JC 8C", "same number of cards"),
        ("done =", 'stock = "AS"\npile = "AH"\ndone =', "no stock"),
        ('move = "take 7H 7C"', 'move = "take 7H 4D"', "step 1: move: That makes 4, not 7"),
        ('first = "trail JC"', "", "step 2: first is missing"),
        ("trail JC", "trail AS", "step 2: first: A♠ is not in your hand"),
        ('slips."take KS KH"', 'slips."take 7H 7C"', "both the move and a slip"),
        ('slips."take KS KH"', "slips", "slips must be a table"),
        ('how = "play"', 'how = "wish"', "step 1: how must be one of play, preview"),
        ("point = true", "point = 1", "point must be true or false"),
        ("[[step]]", "[step]", "not readable TOML"),
        ("done =", "a = " + "[" * 3000 + "\ndone =", "nested too deeply"),
        ("done =", "#" * 9000 + "\ndone =", "longer than"),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_is_named(old, new, message):
    assert old in SAMPLE
    with pytest.raises(BadFileError) as raised:
        read_lesson("sample", SAMPLE.replace(old, new).encode())
    assert message in str(raised.value)


def test_no_step_follows_the_end_of_the_round():
    with pytest.raises(BadFileError, match="step 3: the round is already over"):
        read_lesson("sample", (FOLDER / "09-scoring.toml").read_bytes() + b"[[step]]")


def test_a_bad_file_is_left_out_by_name_and_the_rest_are_read(tmp_path):
    (tmp_path / "1-good.toml").write_bytes(SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "2-wide.toml").write_text(SAMPLE, "utf-16")
    (tmp_path / "3-folder.toml").mkdir()
    lessons, faults = load_lessons(tmp_path)
    assert [lesson.id for lesson in lessons] == ["good"]
    assert faults[0] == "A lesson was left out. 2-wide.toml: it is not UTF-8 text"
    assert faults[1].startswith("A lesson was left out. 3-folder.toml: it cannot be read")
    with pytest.raises(BadFileError, match=r"gone\.toml: it cannot be read"):
        load_lesson(tmp_path / "gone.toml")


def mangled(dice, texts):
    lines = dice.choice(texts).splitlines()
    values = ("1", "true", "[]", "[1]", "[{}]", "{}", '""', "nan", "1979-05-27", "9" * 4400, '"X1"', '"build 99 7H"')
    for _ in range(dice.randint(1, 2)):
        place, other = dice.randrange(len(lines)), dice.choice(dice.choice(texts).splitlines())
        line, cut = lines[place], dice.randrange(len(lines[place]) + 1)
        lines[place] = dice.choice(
            (
                "",
                other,
                f"{line}\n{other}",
                f"{line.partition('=')[0]}= {dice.choice(values)}",
                f"{line.partition('=')[0]}={other.partition('=')[2]}",
                line[:cut] + dice.choice('AKX9SD "[\\\0é') + line[cut + 1 :],
                line[:cut] + line[cut + 3 :],
                line[:cut] + f" {dice.choice(PACK)} " + line[cut:],
                f"step = {dice.choice(values)}",
            )
        )
    text = "\n".join(lines)
    return text[: text.find("[[step]]") if dice.random() < 0.1 else None].encode()


def fuzz(runs, seed):
    """How many of the mangled lessons were read, each of which must then play to its end."""
    dice, texts, read = random.Random(seed), [file.read_text("utf-8") for file in sorted(FOLDER.glob("*.toml"))], 0
    for _ in range(runs):
        try:
            attempt = Attempt(read_lesson("fuzz", mangled(dice, texts) if dice.random() < 0.97 else dice.randbytes(60)))
        except BadFileError:
            continue
        attempt.begin()
        while attempt.step:
            attempt.play(attempt.step.move)
        read += 1
    return read


def test_fuzzed_text_gives_a_playable_lesson_or_a_lesson_error():
    assert 30 * TIMES < fuzz(1500 * TIMES, seed=1) < 750 * TIMES


@pytest.mark.parametrize("damage", [3, "matching", {"matching": 1}, [["matching"], None, 7]])
def test_progress_is_each_profiles_own_and_survives_damage(tmp_path, damage):
    saves = SaveStore(FileStore(tmp_path))
    saves.keep_progress("lessons", {"finished": damage, "later": 1})
    assert progress.finished(saves) == set()
    progress.finish(saves, LESSONS["matching"])
    saves.close()
    saves = SaveStore(FileStore(tmp_path))
    assert saves.progress("lessons") == {"finished": ["matching"], "later": 1}
    assert progress.next_up(saves, list(LESSONS.values())).id == "combining"
    saves.switch(saves.add_profile("Ann").id)
    assert progress.finished(saves) == set()
    saves.close()
