from dataclasses import replace

import pytest

from game.engine import Match, Rules
from game.play import rule_words, words
from game.play.lessons.book import chapters
from game.play.parties import Party, sides_of
from game.play.record import Seat, Setup
from game.play.shown_round import ShownRound
from game.text import verbatim
from tests.play.saving import played

YOU, PIP = Party(you=True), Party((verbatim("Pip"),))


@pytest.mark.parametrize(
    ("scores", "limit", "said"),
    [
        ((7, 4), None, "14 points to go for you."),
        ((4, 20), None, "1 point to go for Pip."),
        ((7, 4), 2, "14 points to go for you, or the lead after 1 more round."),
        ((7, 4), 3, "14 points to go for you, or the lead after 2 more rounds."),
        ((6, 6), 1, "Level at 6: another round."),
    ],
)
def test_the_standing_knows_of_a_round_limit(scores, limit, said):
    match = replace(Match.start(Rules.of("classic"), scores=scores, round_limit=limit), round_number=1)
    assert words.standing(match, (YOU, PIP)) == said


def test_a_side_with_you_in_it_reads_the_same_from_either_seat():
    rules = Rules.of("classic", players=4, partners=True, target=1)
    *_, (_, match) = played(Setup(rules, (Seat("A"),) * 4))
    for seats in ((YOU, YOU, PIP, PIP), (PIP, PIP, YOU, YOU)):
        assert words.standing(match, sides_of(rules, seats)) == "The match goes to you & Pip."


def test_somebody_called_you_is_not_you():
    assert words.victory(Party((verbatim("You"),))) == "You wins!"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_rule_book_tells_of_a_short_last_deal_only_where_there_is_one(players):
    assert "The last 6 cards" in str(chapters(Rules.of("zwicker", players=players)))
    for rules in (Rules.of("zwicker", players=players, jokers=False), Rules.of("classic", players=players)):
        assert "The last" not in rule_words.deal_in_full(rules)


def test_the_picture_agrees_with_the_view_on_the_last_taker_and_the_unseen_cards():
    for _, match in played():
        picture, view = ShownRound.of(match, (0,)), match.view(0)
        assert (picture.last_to_take, picture.unseen(0)) == (view.last_taker, view.unseen)
