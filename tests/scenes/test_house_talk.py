import re

import pytest

from game.ai import LEVELS
from game.engine import Rules
from game.play import seating
from game.play.house_talk import house_lines
from game.venues.venue import Cue

ONLY_IN_SOME_GAMES = re.compile(r"\b(sweep|build|deal|trail|spade|diamond|heart|club|ace|cassino|point|\d)", re.I)


def test_each_house_player_has_lines_of_their_own_for_every_cue_that_hold_in_any_game():
    said = []
    for level in LEVELS.values():
        for cue in (cue for cue in Cue if not cue.startswith("signature")):  # the house's tables have none
            lines = house_lines()[level.face][cue]
            assert 2 <= len(lines) <= 3
            said += lines
    assert len(set(said)) == len(said)
    assert not list(filter(ONLY_IN_SOME_GAMES.search, said))


@pytest.mark.parametrize(("setting", "greets"), [("chatty", True), ("quiet", True), ("silent", False)])
def test_a_house_player_greets_you_unless_told_to_be_silent(player, setting, greets):
    player.app.change_settings(talk=setting)
    rules = Rules.of("scopa")
    speech = player.sit(rules, seats=seating.direct_setup(rules, 3, player.saves.profile).seats).tabletop.room.speech
    assert (speech in [(1, line) for line in house_lines()["otis"][Cue.GREETING]]) if greets else speech is None
