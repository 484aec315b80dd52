import pytest

from game.engine import Rules
from game.engine.games import GAMES
from game.scenes.table.result import MatchResult
from game.scenes.table.scene import TableScene
from game.scenes.table.score_sheet import ScoreSheet
from game.scenes.title.menu import Title
from tests.scenes.agreement import assert_cards_agree

DEVICES = ("mouse", "keys", "pad")


@pytest.mark.parametrize(("place", "game"), list(enumerate(GAMES)))
def test_every_game_plays_from_the_title_to_the_result(player, place, game):
    player.device = DEVICES[place % 3]
    player.press("Quick game", GAMES[game].title)
    player.choose("Length", 0)
    player.press("Deal")
    table = player.table
    player.play_match(level=2)
    assert table.mode.setup.rules.game.name == game
    assert_cards_agree(table)
    assert player.scene.winner == table.director.match.winner is not None
    player.press("Leave")
    assert isinstance(player.scene, Title)
    assert player.saves.statistics(player.saves.profile.id).by_game[game].played == 1


def test_quick_game_is_two_clicks_from_a_casual_opponent(player):
    player.press("Quick game", "Deal")
    assert isinstance(player.scene, TableScene)
    assert [seat.level for seat in player.table.mode.setup.seats] == [0, 2]


def test_a_match_runs_to_its_target_and_a_rematch_keeps_the_seats_and_the_tally(player):
    first = player.sit(Rules.of("diamond", players=4, partners=True, target=6))
    player.play_match(level=2)
    match = first.director.match
    assert match.round_number > 1
    assert max(match.scores) >= 6
    player.key("r")
    again = player.table
    assert again is not first
    assert again.mode.setup.seats == first.mode.setup.seats
    assert again.director.record.series == tuple(int(side == match.winner) for side in range(2))
    assert again.director.match.first_dealer != match.first_dealer


def test_watching_and_hurrying_land_on_the_same_picture(player):
    player.app.change_settings(speed="very fast")
    pictures = []
    for hurry in (False, True):
        table = player.sit(Rules.of("zwicker", players=3), seed=4)
        for _ in range(5):
            while hurry and table.ready is None:
                player.key("x")
            player.await_turn()
            player.make(f"trail {table.director.match.round.position.hand[0]}")
        player.await_turn()
        player.wait(2)
        assert_cards_agree(table)
        pictures.append(
            (
                table.tabletop.shown_round,
                {card: sprite.pose for card, sprite in table.tabletop.cards.table.items()},
            )
        )
        table.close()
    assert pictures[0][0] == pictures[1][0]
    assert pictures[0][1] == pictures[1][1]


def test_the_score_counts_line_by_line_and_one_key_hurries_it_without_leaving(player):
    player.sit(Rules.of("diamond"), round_limit=1)
    player.play_round(level=1)
    sheet = player.scene
    assert isinstance(sheet, ScoreSheet)
    player.app.change_settings(speed="normal")
    sheet.age = 0
    player.wait(1.5)
    assert 0 < sheet.counted < len(sheet.score.tallies)
    player.key("return")
    assert player.scene is sheet
    assert sheet.counted == len(sheet.score.tallies)
    player.key("return")
    player.step(2)
    assert isinstance(player.scene, MatchResult | TableScene)
