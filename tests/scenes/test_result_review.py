from game.ai import choose
from game.play.record import Record
from game.scenes.common.routes import ToMatch
from game.scenes.table.result import MatchResult
from game.scenes.tour.result import TourResult


def move(player):
    player.await_turn()
    player.make(choose(player.table.director.match.view(0), 2, 0))
    player.await_turn()


def concede(player):
    player.table.back()
    player.press("Concede", "Concede")
    player.step(3)
    return player.scene


def round_reviewed(player):
    result = player.scene
    player.press("Review")
    player.step(2)
    number = player.scene.mode.replay.number
    player.key("escape")
    assert player.scene is result
    return number


def test_the_result_reviews_the_last_round(player):
    player.sit(round_limit=2)
    player.play_match(2)
    assert round_reviewed(player) == len(player.scene.record.rounds) >= 2


def test_a_conceded_round_is_reviewed(player):
    player.sit()
    move(player)
    assert isinstance(concede(player), MatchResult)
    assert round_reviewed(player) == 1


def test_with_no_card_played_there_is_nothing_to_review(player):
    player.sit()
    player.await_turn()
    assert [button.label for button in concede(player).focus.controls] == ["Rematch", "Leave the table"]


def test_a_tour_result_has_a_review(player):
    tour = player.app.tour
    venue = tour.library.venue("london")
    player.app.go(ToMatch(Record.new(tour.setup(venue, venue.opponents[0], False), 1)))
    move(player)
    assert isinstance(concede(player), TourResult)
    assert round_reviewed(player) == 1
