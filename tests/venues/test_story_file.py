"""story.toml: what a maker may write, and that a fault is explained and costs only the part that has it."""

import re
import tomllib
from pathlib import Path

import pytest

from game.commands import check_level
from game.paths import LEVELS
from game.venues.loading import load_venue
from game.venues.story import StoryMoment
from tests.venues.making import CAST, ada_has, make, properties, warnings

PALM = '<object id="1" gid="5"', '<object id="1" name="palm" type="thing" gid="5"'
VISITOR = (
    '<object id="5"',
    f'<object id="9" name="kit" type="visitor" x="100" y="200">{properties(level=3)}<point/></object><object id="5"',
)
SOUND = '[scene.sound]\ntitle = "Sound"\nwhen = "arrival"\nlines = [{ says = "All is well." }]\n'
THING = '[thing.palm]\nname = "The palm"\n'


def with_story(tmp_path, text, *swaps, **more):
    folder = make(tmp_path / "cafe", *swaps, **more)
    (folder / "story.toml").write_text(text, encoding="utf-8")
    return folder


def scene(line='says = "Hello."', when="stamp", lines=1):
    return f'[scene.one]\ntitle = "One"\nwhen = "{when}"\nlines = [{", ".join([f"{{ {line} }}"] * lines)}]\n'


def puzzle(**changes):
    given = tomllib.loads((LEVELS / "palace" / "story.toml").read_text("utf-8"))["puzzle"]["final"] | changes
    return "[puzzle.riddle]\n" + "".join(f"{key} = {value!r}\n" for key, value in given.items())


def test_every_part_is_read_and_summarised(tmp_path, capsys):
    text = (
        scene('who = "aunt", mood = "Glum", writes = "<b>{0}"', "Solved riddle")
        + '[guest.aunt]\nname = "Aunt"\n[visitor.kit]\nname = "Kit"\nlooks = "rival"\n'
        + THING
        + 'says = "It rustles."\nhides = { name = "A key", says = "It is brass." }\n'
        + puzzle()
    )
    folder = with_story(tmp_path, text, PALM, VISITOR, ada_has(after="riddle", signature="steal"))
    (folder / "home.toml").write_text('game = "scopa"')
    venue = load_venue(folder)
    (read,) = venue.story.scenes
    assert (read.moment, read.subject, read.lines[0].words) == (StoryMoment.SOLVED, "riddle", "<b>{0}")
    assert check_level.main([str(folder)]) == 0
    told = capsys.readouterr().out
    assert "warning" not in told
    for part in ("visitor kit: Kit", "hides A key", "after the puzzle riddle", "signature: Steals", "home game: Zoë"):
        assert part in told


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (scene(lines=9), r"\[scene.one\].*9 lines, and a scene has 8 at most"),
        (scene(when="arival"), "did you mean 'arrival'"),
        (scene(when="ending"), "only the Grand Tour has an ending"),
        (scene(when="beaten eve"), "unknown opponent 'eve'"),
        (scene(when="stamp ada"), "stamp takes no name"),
        (scene(when="solved riddle"), "nobody here sets a puzzle"),
        (scene('who = "eve", says = "Hi."'), "line 1, unknown speaker 'eve'"),
        (scene('who = "ada", mood = "cross", says = "Hi."'), "unknown mood 'cross'"),
        (scene('mood = "glum", says = "Hi."'), "add who"),
        (scene('sayz = "Hi."'), "did you mean 'says'"),
        (scene('says = "Hi.", writes = "Hi."'), "use two lines"),
        (scene('says = "Hi.", shows = "2X"'), r"\[scene.one\].*2X"),
        (scene('says = "Hi.", won = "Ha."'), "give both or neither"),
        (scene('says = "Hi.", won = "Ha.", recalls = "naples/eve"'), "unknown opponent"),
        (scene(f'says = "{"la " * 60}"'), "160 fit"),
        ('[scenes.one]\ntitle = "One"\n', "did you mean 'scene'"),
        ('[guest.aunt]\nname = "Aunt"\n', "speak in no scene"),
        ('[guest.ada]\nname = "Ada"\n', "somebody else here has this id"),
        ('[guest.aunt]\nname = "Aunt"\nlooks = "../rival"\n', "looks must name somebody"),
        (THING + 'says = "Hi."\n', "needs one object with the Class thing"),
        ('[visitor.kit]\nname = "Kit"\n', "needs one object with the Class visitor"),
        (puzzle(), "nobody sets it"),
        (puzzle(lead=9), "write lead = 3"),
        (puzzle(moves=["trail 6C", "trail 6C"]), "move 2"),
        (puzzle(moves=["trail 6C"]), "must empty the stock"),
    ],
    ids=range(25),
)
def test_a_fault_is_explained_and_costs_only_its_own_part(tmp_path, text, told):
    venue = load_venue(with_story(tmp_path, SOUND + text))
    assert [each.id for each in venue.story.scenes] == ["sound"]
    assert re.search(rf"story\.toml: .*{told}", "\n".join(map(str, venue.warnings)))


def test_nobody_waits_for_a_faulty_puzzle(tmp_path):
    folder = with_story(tmp_path, puzzle(deck="AS"), ada_has(after="riddle"))
    assert load_venue(folder).opponents[0].challenge.after == ""
    assert "after is ignored" in warnings(folder)


def test_a_venue_that_used_these_names_for_something_else_still_loads(tmp_path):
    folder = with_story(tmp_path, "Once upon a time", PALM, VISITOR, cast=CAST + '[[ending]]\nwords = "Bye."')
    venue = load_venue(folder)
    assert (len(venue.opponents), len(venue.room.props), venue.visitors, venue.story.things) == (2, 1, (), ())
    for told in ("not readable TOML", "a thing does nothing until", "a visitor does nothing until", "never said"):
        assert told in warnings(folder)


def test_lines_for_a_signature_are_optional_and_need_one(tmp_path):
    assert not warnings(make(tmp_path / "plain", ada_has(signature="steal")))
    cast = CAST.replace('name = "Ada"', 'name = "Ada"\nsignature_lost = "Oh."')
    assert "signature_lost is never said" in warnings(make(tmp_path / "unsaid", cast=cast))


def test_the_manuals_story_is_sound(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "making-a-venue.md").read_text("utf-8")
    text = manual.partition("## story.toml")[2].partition("```toml")[2].partition("```")[0]
    venue = load_venue(with_story(tmp_path, text, PALM, VISITOR))
    assert (venue.warnings, len(venue.story.scenes), len(venue.visitors)) == ((), 1, 1)
