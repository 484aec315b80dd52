"""What the table shows of the games from abroad, and of their house rules."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from game.ai.levels import LEVELS, STYLES, blurb_of
from game.engine import Card, Rules, parse_cards
from game.engine.games import GAMES
from game.play import rule_choices
from game.play.finish import Standing
from game.play.shown_round import ShownRound
from game.play.tour.stars import story_of
from game.scenes.common.routes import ToMatch, ToReview
from game.scenes.table import aids, labels
from game.scenes.table.banners import Banners
from game.scenes.table.race import race_panel
from game.scenes.table.score_sheet import ScoreSheet
from game.ui.cards import card_image, face_of
from game.venues.faults import VenueError
from game.venues.feats import read_feat
from tests.gallery.world import HAND_VALUES, MANY_MOVES, OPENING
from tests.scenes.agreement import assert_cards_agree, faces_in_hands
from tests.scenes.rounds import eager, first_time, over
from tests.scenes.test_new_game import on_screen
from tests.scenes.test_one_touch import chip_controls, chips
from tests.scenes.test_tabletop import moments, near_hand, sit, written

FINNISH, DOMINICAN, DITHMARSCHEN, ESCOBA = map(Rules.of, ("finnish", "dominican", "dithmarschen", "escoba"))


@pytest.fixture
def called():
    """The words of each banner, in order."""
    heard = []
    with (
        patch.object(Banners, "call", lambda _, words, detail="", *more, **named: heard.append((words, detail))),
        patch.object(Banners, "sweep", lambda banners, detail, *more: heard.append((banners._cry, detail))),
    ):
        yield heard


def lines_of(player, widget):
    widget.place(player.app.canvas, player.app.canvas.bounds)
    return [line for line, _ in written(player, widget.draw)]


def panel(player):
    tabletop = player.table.tabletop
    return lines_of(
        player, race_panel(tabletop.score, tabletop.sides, player.table.mode.heading, tabletop.layout.panel)
    )


def sheet(player):
    player.until(lambda: isinstance(player.scene, ScoreSheet) and player.scene.settled)
    player.scene.lay_out(player.app.canvas)
    return [line for line, _ in written(player, player.scene.tree.draw)]


def before_last(start):
    """The same round, before seat 0's latest move; and that move."""
    place = (len(start["moves"]) - 1) // start["rules"].players * start["rules"].players
    return {**start, "moves": start["moves"][:place]}, start["moves"][place]


def just_cleared(match):
    """Seat 0's latest move, in a round for two."""
    turn = match.round.history[-2] if len(match.round.history) > 1 else None
    return turn if turn and turn.table and set(turn.table) <= set(turn.move.targets) else None


def resume(player):
    player.app.go(ToMatch(player.saves.unfinished()[0]), instead_of=player.table)
    player.step(2)
    return player.table


def test_a_finnish_card_wears_its_hand_value_until_it_lies_on_the_table(player):
    cards = sit(player, FINNISH, deck=HAND_VALUES).tabletop.cards
    assert {each.face.card: each.face.badge for each in cards.hands[0]} == {
        "AS": "14",
        "TD": "16",
        "QH": "12",
        "7C": "",
    }
    assert (cards.table["AC"].face.badge, cards.table["2S"].face.badge) == ("1", "2")
    assert near_hand(player.table) == ["7C", "QH", "AS", "TD"]
    player.make("trail TD")
    assert cards.table["TD"].face.badge == "10"


def test_jokers_of_one_value_differ_on_cards_in_the_panel_and_in_the_tracker(player):
    table = sit(player, DITHMARSCHEN, deck="X3 X1 6S 9H 9C JH KC QD 3C 9S 2S")
    assert near_hand(table)[2:] == ["X1", "X3"]
    assert len({card_image(player.app.canvas, face_of(DITHMARSCHEN, Card(f"X{n}")), 90).key for n in "123"}) == 3
    assert {"15", "20", "25", "5 pts", "6 pts", "7 pts"} <= set(panel(player))
    unseen = lines_of(player, aids.tracker(table.tabletop.shown_round, 0, table.mode.layout.fit))
    assert unseen[-5:] == ["15", "–", "20", "25", "–"]
    player.make("trail X3")
    player.key("l")
    assert player.scene.lines[0][1] == "You trailed Joker 25"


@pytest.mark.parametrize(
    ("move", "tag"),
    [("build 7 2H 9C", "YOURS · 9 − 2"), ("build 7 2H 5C", "YOURS · 5 + 2"), ("build 7 7H 7C", "YOURS · PAIRED")],
)
def test_a_dithmarschen_build_says_what_its_last_card_did_even_after_continue(player, move, tag):
    sit(player, DITHMARSCHEN, deck="2H 7H KS KD 9C 5C 7D 8D KH KC 7C", moves=[move, "trail KS"])
    tabletop = player.table.tabletop
    assert tag in dict(written(player, lambda canvas: labels.draw_build_labels(canvas, tabletop.cards, tabletop.seats)))


def test_nine_chips_cover_no_table_card_and_no_index_in_the_hand(player):
    table = sit(player, DITHMARSCHEN, deck=MANY_MOVES, moves=["trail 5D", "trail 3C"])
    player.pick("AH")
    player.step(2)
    cards, boxes = table.tabletop.cards, [chip.rect for chip in chip_controls(table)]
    assert len(boxes) == 9
    assert ("Build 4", "5♦ less 1") in chips(table)
    for rect in (*cards.grid.rects.values(), *(each.pose.rect.move(0, 8) for each in cards.hands[0])):
        assert rect.collidelist(boxes) < 0
    player.click(boxes[-2].center)
    assert table.director.match.round.history[2].move.kind == "build"


def test_a_chip_says_when_the_build_stays_the_partners(player):
    rules = Rules.of("classic", players=4, partners=True, partner_builds=True)
    deck = "KS 7H KH QS 4H 9D JS JH 5C 2C KD QH QD QC 8S 8H JD JC KC TC"
    table = sit(player, rules, deck=deck, moves=["trail KS", "trail KH", "build 9 4H 5C", "trail JS"])
    player.pick("7H")
    assert chips(table) == [("Build 9", f"for {table.tabletop.seats[2].name}"), ("Trail", "")]


def test_escoba_counts_towards_fifteen_and_offers_no_build(player):
    table = sit(player, ESCOBA, deck="5H 6D KS 2C 7D 3S JC 7S 4C KH")
    player.pick("7D", "3S")
    assert table.tabletop.sum[0] == "7 + 3 = 10  ·  needs 5 more for 15"
    player.pick("KH")
    assert "too many" in table.tabletop.sum[0]
    player.pick("KH", "6D")
    assert chips(table) == [("Take", "Makes 16, not 15")]
    player.key("return")
    assert "build" not in table.tabletop.note


def test_the_dealers_opening_is_acted_out_logged_kept_and_reviewed(player, called):
    with patch(
        "game.play.director.shuffled", lambda *_: (*(top := parse_cards(OPENING)), *(set(ESCOBA.pack) - set(top)))
    ):
        table = sit(player, ESCOBA)
    told = "dealt 7♦ 3♠ 4♣ A♥ and took them: an escoba"
    assert called == [("ESCOBA!", "+1 point")]
    assert table.tabletop.score.shown == (0, 2)
    assert_cards_agree(table)
    table = resume(player)
    assert table.tabletop.captions[1].endswith(told)
    player.key("l")
    assert player.scene.lines[0][1].endswith(told)
    story = story_of(table.director.record)
    assert read_feat("no-sweeps", ESCOBA).count(story) == 0
    assert (
        read_feat("sweeps 1", ESCOBA).count(
            story_of(replace(table.director.record, setup=replace(table.mode.setup, first_dealer=0)))
        )
        == 1
    )
    player.app.go(ToReview(replace(table.director.record, conceded=0)))
    assert player.table.tabletop.captions[1].endswith(told)


def test_a_game_without_builds_has_no_feat_of_building():
    with pytest.raises(VenueError, match="escoba has no builds"):
        read_feat("steals 1", ESCOBA)


@pytest.mark.parametrize(
    ("scores", "wanted", "banner", "line"),
    [
        ((), lambda match: not just_cleared(match).sweep, ("Table cleared", "Too late for a mökki"), "No more now"),
        (
            (10, 3),
            lambda match: True,
            ("Table cleared", "No mökki once a side has 10 points"),
            "None once a side has 10",
        ),
        ((), lambda match: not any(match.round.sweeps[1]), ("MÖKKI!", "1 point, unless cancelled"), "1 pt each"),
        ((), lambda match: all(match.round.sweeps), ("MÖKKI!", "Cancels a rival’s"), "1 cancelled"),
    ],
    ids=["too late", "stopped", "first", "cancelling"],
)
def test_a_cleared_table_says_what_it_is_worth(player, called, scores, wanted, banner, line):
    start, move = before_last(
        first_time(FINNISH, lambda now: not over(now) and just_cleared(now) and wanted(now), scores)
    )
    sit(player, **start)
    player.make(move)
    player.step(2)
    assert banner in called
    assert line in panel(player)


def test_a_tie_is_carried_through_the_sheet_a_save_and_the_next_round(player, called):
    player.sit(**first_time(Rules.of("finnish", target=30), lambda match: match.carried == (("cards", 1),)))
    assert "A tie: 1 pt is carried" in sheet(player)
    player.press("Next round")
    player.await_turn()
    assert ("A tie is carried", "Most cards: 2 points this round") in called
    assert "1 + 1 carried" in panel(player)
    assert_cards_agree(player.table)
    table = resume(player)
    player.make(eager(table.director.match.round.position))
    player.await_turn()
    player.key("z")
    assert table.tabletop.shown_round.rules.carried == (("cards", 1),)
    assert_cards_agree(table)


def test_the_primiera_shows_each_suits_best_card_and_a_total_only_with_all_four(player):
    rules = Rules.of("scopa")
    tabletop = sit(player, rules).tabletop
    tabletop.shown_round.piles = parse_cards("7S 2S 6H KD AC"), parse_cards("5S 4H 3D")
    lines = panel(player)
    assert lines[lines.index("Primiera") + 2 : lines.index("Scope")] == ["7", "6", "10", "1", "65", "5", "4", "3", "–"]


def test_the_sheet_gives_the_primieras_figures_and_the_last_take_at_its_house_price(player):
    table = player.sit(**first_time(Rules.of("scopa", points={"last-take": 13}), over))
    lines, primiera = sheet(player), table.director.match.results[0].tallies[3]
    figures = [int(line) for line in lines[lines.index("Primiera") : lines.index("Last take")] if line.isdigit()]
    assert [figures[0], figures[5]] == [sum(figures[1:5]), sum(figures[6:])] == list(primiera.counts)
    assert lines[lines.index("Took last") + 1] == "+13"


@pytest.mark.parametrize("players", [2, 4])
def test_a_need_is_settled_once_and_as_the_count_settles_it(players):
    rules, met = Rules.of("dominican", players=players), set()
    for seed in range(6):
        matches = list(moments(rules, seed, (18, 19, 20, 19)[:players]))
        for needs in zip(*(ShownRound.of(match, ()).needs for match in matches), strict=True):
            lost = [need.lost for need in needs]
            assert needs[0].standing is Standing.OPEN
            assert lost == sorted(lost)
            assert lost[-1] == (matches[-1].winner != needs[0].side)
            met.update(need.standing for need in needs)
    assert met == set(Standing)


def test_the_finish_is_told_from_the_deal_to_the_result(player, called):
    sit(player, DOMINICAN, head_starts=(19, 19)).close()
    assert called[0] == ("For the finish", "You: Big Cassino wins the match, and nothing else scores")
    table = sit(player, DOMINICAN, deck="TH 3D 6S 9H TD 2S QH 7C 3C 9S KH 5D", head_starts=(19, 19))
    assert panel(player).count("Needs Big Cassino") == 2
    player.make("take TH TD")
    player.step(2)
    assert [words for words, _ in called[2:]] == ["Finished!", "No finish"]
    assert {"Wins by Big Cassino", "Missed Big Cassino"} <= set(panel(player))
    assert table.tabletop.score.shown == (21, 19)
    player.play_round(level=1)
    assert "Missed Big Cassino: scores nothing" in sheet(player)
    player.press("See the result")
    player.step(2)
    assert "WINS BY BIG CASSINO" in dict(written(player, player.scene.tree.draw))


def test_the_sheet_says_what_the_leader_will_need_next_round(player):
    player.sit(**first_time(DOMINICAN, lambda match: over(match) and match.scores[0] == 20, (12, 0)))
    assert "1 point to go for you. Only most spades will do." in sheet(player)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_four_friends_reach_the_last_of_ten_cards_behind_the_curtain(player, device):
    player.device = device
    table = sit(player, Rules.of("scopone"), seats=("Ann", "Ben", "Cy", "Di"))
    for seat in range(2):
        hand = near_hand(table)
        assert (len(hand), set(faces_in_hands(table))) == (10, {seat})
        position = table.director.match.round.position
        player.make(move := eager(replace(position, hand=(hand[-1],))))
        assert table.director.match.round.history[-1].move == move
        player.await_turn()


@pytest.mark.parametrize(
    ("scores", "tags"),
    [((19, 0), ["Big Cassino +2", "Little Cassino +1"]), ((19, 18), ["Big Cassino +2"]), ((20, 18), [])],
)
def test_a_prize_that_nobody_can_score_in_the_finish_promises_no_points(player, scores, tags):
    cards = sit(player, DOMINICAN, deck="TD 2S 6S 9H 4D 5S QH 7C 3C 9S KH 5D", head_starts=scores).tabletop.cards
    drawn = written(player, lambda canvas: labels.draw_prize_tags(canvas, cards))
    assert sorted(line for line, _ in drawn) == tags


def test_the_panel_pays_nothing_for_a_prize_that_a_side_in_the_finish_does_not_need(player):
    sit(player, DOMINICAN, deck="2H 3D 6S 9H 2S 4S QH 7C 3C 9S KH 5D", head_starts=(19, 0))
    assert "No points" not in panel(player)
    player.make("take 2H 2S")
    player.step(2)
    assert "No points" in panel(player)


@pytest.mark.parametrize(("game", "shown"), [("scopa", True), ("scopone", False)])
def test_a_game_of_one_deal_shows_no_stock(player, game, shown):
    sit(player, Rules.of(game))
    assert ("STOCK" in on_screen(player)) == shown


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("dithmarschen", ["hands of 4, then 5", "CARD VALUES"]),
        ("finnish", ["16 in hand", "10 on table", "Rival mökki cancel.", "began the round on 10"]),
        ("escoba", ["make 15 or 30", "hands of 3 ·"]),
    ],
)
def test_the_rules_card_has_what_is_particular_to_the_game(player, game, said):
    sit(player, Rules.of(game))
    player.press("Rules")
    player.scene.lay_out(player.app.canvas)
    card = " ".join(line.strip() for line, _ in written(player, player.scene.tree.draw))
    assert [words for words in said if words not in card] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_setup_speaks_of_builds_and_sweeps_as_the_game_does(game):
    rules, builds = Rules.of(game), game.building.has_builds
    blurbs = [blurb_of(level, style, builds) for level in LEVELS for style in ("", *STYLES)]
    assert any("build" in blurb.lower() for blurb in blurbs) == builds
    heading, of_sweeps = rule_choices.groups(rules)[-1]
    assert heading == game.sweep.names
    assert any("sweep" in rule.meaning(rules).lower() for rule in of_sweeps) == (game.sweep.word == "sweep")
