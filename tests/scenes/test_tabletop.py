"""The score that moves, and how the cards and words lie on the table."""

import itertools
from dataclasses import replace
from unittest.mock import patch

import pytest

from game.ai import choose
from game.engine import Build, Card, Match, Rules, parse_cards, shuffled
from game.engine.games import GAMES
from game.play import seating, words
from game.play.lessons.loading import load_lessons
from game.play.shown_round import ShownRound
from game.scenes.common.routes import ToMatch, ToReview
from game.scenes.learn.lesson_mode import LessonMode
from game.scenes.table import banners, labels, layout
from game.scenes.table.build_shape import groups_of
from game.scenes.table.card_layer import Highlights
from game.scenes.table.grid import Grid
from game.scenes.table.race import race_panel
from game.scenes.table.scene import TableScene
from game.scenes.title.demonstration import Demonstration
from game.text import Message
from game.ui.canvas import Canvas
from game.ui.draw_list import compose
from game.ui.renderer import finish
from game.ui.theme import STAGE
from game.ui.widgets import Anchor, Area, Paragraph
from tests.player import Player
from tests.scenes.rounds import eager, first_time, played, trailed, with_hands_of

CLASSIC = Rules.of("classic")
PRIZES = {"deck": "7S TD 6S 9H 4D 5C QH 6H 3C 9S 3H 2S", "moves": ["trail 7S", "trail 9H"]}
SEATINGS = ({"players": 2}, {"players": 3}, {"players": 4}, {"players": 4, "partners": True})
ONE_SEATING = {"draw": SEATINGS[:1], "scopone": SEATINGS[3:]}
TABLES = [Rules.of(game, **seats) for game in GAMES for seats in ONE_SEATING.get(game, SEATINGS)]
FULLEST = [  # one game for each set of lines, with a line more than it has
    Rules.of(game, **seats, points={"last-take": 1})
    for game in ("spade", "diamond", "zwicker", "finnish", "dominican", "dithmarschen", "escoba")
    for seats in SEATINGS[2:]
]


@pytest.fixture
def watcher(tmp_path):
    """At normal speed, with a pixel to each stage unit."""
    with Player(tmp_path / "home", (1600, 900)) as player:
        yield player


def moments(rules, seed, scores=None):
    """A round between computers, after the deal and after each move."""
    match, _ = Match.start(rules, scores=scores).deal(shuffled(rules, seed))
    yield match
    while match.in_round:
        match, _ = match.play(eager(match.round.position))
        yield match


def sit(player, *args, **options):
    table = player.sit(*args, **options)
    player.await_turn()
    player.until(lambda: not table.tabletop.moving)
    return table


def big_numbers(player):
    player.table.lay_out(player.app.canvas)
    return tuple(label.words for _, label in sorted(player.table.tabletop.score.numbers.items()))


def written(player, draw):
    """Each line of text that this draws, with its size after any shrinking."""
    game = player.app.canvas.game
    player.app.presenter.renew_canvas()
    canvas = player.app.canvas
    canvas.game = game
    with patch.object(Canvas, "stamp", autospec=True, side_effect=Canvas.stamp) as stamp:
        draw(canvas)
        finish(compose(canvas.renderer, canvas.commands, player.app.window.surface))
    keys = [call.args[1].key for call in stamp.call_args_list]
    return [(key[1], key[3] / canvas.scale) for key in keys if getattr(key[0], "__name__", "") == "lettered"]


def near_hand(table):
    cards = table.tabletop.cards
    return [thing for thing in cards.rects() if thing not in cards.grid.rects]


def all_cards(table):
    cards = table.tabletop.cards
    return [*cards.rects().values(), *(sprite.pose.rect for hand in cards.hands for sprite in hand)]


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.game.name}-{rules.players}-{rules.sides}")
def test_certain_points_only_rise_and_end_at_the_count(rules):
    for seed, (short, count_out) in enumerate(((1, True), (2, False), (3, True), (6, True), (rules.target, False))):
        rules = replace(rules, count_out=count_out and "count_out" not in rules.game.fixed)
        before = tuple(max(0, rules.target - short - side) for side in range(rules.sides))
        matches = list(moments(rules, seed, before))
        pictures = [ShownRound.of(match, ()) for match in matches]
        running = [picture.secured for picture in pictures]
        assert (running[0], running[-1]) == (before, matches[-1].scores)
        assert all(list(side) == sorted(side) for side in zip(*running, strict=True))
        assert {picture.banked for picture in pictures} == {before}
        late = rules.cancel_sweeps or any(line.passing for line in rules.lines)
        if not (count_out or late):  # nothing is kept back for the count
            assert replace(pictures[-1], result=None, scores=before).secured == running[-1]


def test_a_majority_counts_once_it_is_clinched_and_not_while_it_only_leads():
    def secured(spades):
        return ShownRound(CLASSIC, (4, 0), [[], []], (parse_cards(spades), ()), ((), ())).secured

    assert secured("3S 4S 5S 6S 7S 8S") == (4, 0)
    assert secured("3S 4S 5S 6S 7S 8S 9S") == (5, 0)


def test_counting_out_keeps_back_what_the_count_may_never_reach():
    def secured(rival):
        rules = Rules.of("classic", count_out=True)
        return ShownRound(rules, (5, rival), [[], []], ((Card("TD"),), ()), ((), ())).secured

    assert secured(16) == (7, 16)
    assert secured(17) == (5, 17)  # most cards and most spades would end the match first


def test_points_fly_from_their_cards_and_count_when_they_land(watcher):
    table = sit(watcher, **PRIZES, head_starts=(4, 6))
    score, little = table.tabletop.score, watcher.place_of("2S")
    watcher.make("take TD 5C 3H 2S")
    watcher.until(lambda: score.flights)
    assert [(flight.side, flight.points) for flight in score.flights] == [(0, 2), (0, 1)]
    assert score.flights[1].start == pytest.approx(little, abs=8)
    assert big_numbers(watcher) == (4, 6)
    watcher.until(lambda: not score.flights)
    assert big_numbers(watcher) == (7, 6)
    panel = race_panel(score, table.tabletop.sides, table.mode.heading, layout.PANEL)
    panel.place(watcher.app.canvas, layout.PANEL)
    assert {"4 banked", "+3", "6 banked", "+0"} <= {line for line, _ in written(watcher, panel.draw)}


def test_a_conceded_round_gives_up_its_points_as_the_result_does(player):
    table = sit(player, **PRIZES, head_starts=(4, 6))
    player.make("take TD 5C 3H 2S")
    player.await_turn()
    assert table.tabletop.score.shown == (7, 6)
    player.press("Menu", "Concede", "Concede")
    player.wait(1)
    assert table.tabletop.score.shown == table.director.match.scores == (4, 6)


def test_a_sweep_counts_as_it_is_made(watcher):
    table = sit(watcher, deck="4D TD 6H 9H 4C 3C QH 7S 8C 9S AH 2S", moves=["trail 4D", "trail 6H"])
    watcher.make("take TD 4C 3C AH 2S 4D 6H")
    watcher.until(lambda: table.tabletop.shown_round.sweeps[0])
    assert table.tabletop.score.flights[-1].start == banners.SWEEP_POINTS
    watcher.until(lambda: not table.tabletop.score.flights)
    assert big_numbers(watcher) == (5, 0)  # with both Cassinos and an ace


def test_hurrying_continue_and_undo_land_on_the_same_numbers(watcher):
    table = sit(watcher, **PRIZES)
    watcher.make("take TD 5C 3H 2S")
    watcher.until(lambda: table.tabletop.score.flights)
    watcher.click((100, 300))
    assert big_numbers(watcher) == (3, 0)
    watcher.await_turn()
    watcher.wait(2)
    watched = big_numbers(watcher)
    watcher.app.go(ToMatch(table.director.record), instead_of=table)
    watcher.step()
    assert big_numbers(watcher) == watched
    watcher.key("z")
    assert big_numbers(watcher) == (0, 0)


@pytest.mark.parametrize(
    "rules", [CLASSIC, Rules.of("spade", players=3), Rules.of("zwicker")], ids=lambda r: r.game.name
)
def test_playing_and_reviewing_show_the_same_numbers_and_places(player, rules):
    def seen(table):
        return big_numbers(player), table.tabletop.cards.grid.poses

    table, watched = sit(player, rules), {}
    while player.scene is table:
        match = table.director.match
        watched[len(match.round.history)] = seen(table)
        player.make(choose(match.view(0), 2, 1))
        player.await_turn()
    watched[len(table.director.match.round.history)] = seen(table)
    assert big_numbers(player) == table.director.match.scores
    player.app.go(ToReview(table.director.record))
    player.table.mode.analysis.stop()
    for step in reversed(watched):
        player.table.mode.go(step)
        assert seen(player.table) == watched[step]


def test_continue_and_undo_find_the_cards_where_they_lay(watcher):
    table = sit(watcher, **played(CLASSIC, 14))
    before = dict(table.tabletop.cards.grid.poses)
    watcher.make(choose(table.director.match.view(0), 2, 1))
    watcher.await_turn()
    after = dict(table.tabletop.cards.grid.poses)
    afresh = Grid()
    afresh.arrange(table.tabletop.shown_round.table)
    assert afresh.poses != after != before
    watcher.app.go(ToMatch(table.director.record), instead_of=table)
    watcher.step()
    assert watcher.table.tabletop.cards.grid.poses == after
    watcher.key("z")
    assert watcher.table.tabletop.cards.grid.poses == before


@pytest.mark.parametrize("rules", FULLEST, ids=lambda rules: f"{rules.game.name}-{rules.players}-{rules.sides}")
def test_no_text_in_the_race_panel_is_under_sixteen(watcher, rules):
    seats = ("Wolfgang Amadeus", seating.computer(3), "Christopher", seating.computer(4))[: rules.players]
    table = watcher.sit(
        **first_time(rules, lambda match: len(match.round.history) > 30, (rules.target - 1,) * rules.sides), seats=seats
    )
    tabletop = table.tabletop
    panels = (layout.PANEL, table.mode.heading), (layout.SHORT_PANEL, words.length(rules, 10))
    for larger_text, (box, heading) in itertools.product((False, True), panels):
        watcher.app.change_settings(larger_text=larger_text)
        watcher.step()
        panel = race_panel(tabletop.score, tabletop.sides, heading, box)
        panel.place(watcher.app.canvas, box)
        lines = written(watcher, panel.draw)
        assert {watcher.app.canvas.read(line.name) for line in rules.lines if len(line.chips) != 1} <= dict(
            lines
        ).keys()
        assert [(line, size) for line, size in lines if size < 16 or line.endswith("…")] == []


def test_table_cards_are_large_and_leave_room_for_the_moves_above_the_hand():
    for number, width, bottom in ((7, 140, 592), (9, 110, 592), (18, 96, 634), (40, 65, 634)):
        grid = Grid()
        grid.arrange(CLASSIC.pack[:number])
        assert grid.card_width >= width
        assert grid.frame.bottom <= bottom


@pytest.mark.parametrize("number", [4, 7, 9, 18, 22])
@pytest.mark.parametrize("multiple", [False, True])
def test_a_build_stays_where_its_card_lay(number, multiple):
    cards = CLASSIC.pack[:number]
    for under in cards:
        grid = Grid(lambda build: tuple((card,) for card in build.cards) if multiple else (build.cards,))
        grid.arrange(cards)
        before, build = dict(grid.rects), Build(9, (under, Card("KC")), multiple)
        grid.arrange((*(card for card in cards if card != under), build))
        assert grid.rects[build].colliderect(before[under])
        if not multiple:
            assert all(grid.rects[card] == before[card] for card in cards if card != under)


def test_a_wide_build_covers_both_neighbours_that_it_was_made_from():
    cards = parse_cards("8D 4C 6D TH")
    for left in range(3):
        grid = Grid(lambda build: (build.cards[:2], build.cards[2:]))
        grid.arrange(cards)
        under = sorted(cards, key=lambda card: grid.rects[card].x)[left : left + 2]
        before, build = dict(grid.rects), Build(10, (Card("4D"), *under), multiple=True)
        grid.arrange((*(card for card in cards if card not in under), build))
        assert all(grid.rects[build].collidepoint(before[card].center) for card in under)


def test_a_multiple_build_shows_its_groups_apart():
    build = Build(8, parse_cards("5C 8D 6H 3D 2S"), multiple=True, owner=0)
    groups = groups_of(CLASSIC, build)
    assert sorted(map(sorted, groups)) == [["2S", "6H"], ["3D", "5C"], ["8D"]]
    grid = Grid(lambda _: groups)
    grid.arrange((build,))
    boxes = [grid.poses[group[0]].rect.union(grid.poses[group[-1]].rect) for group in groups]
    for (left, right), divider in zip(itertools.pairwise(boxes), grid.dividers[build], strict=True):
        assert left.right + 8 < divider < right.left - 8


@pytest.mark.parametrize("number", [0, 4, 7, 12])
def test_a_ghost_lies_where_the_trail_will_and_moves_nothing(number):
    grid, cards, card = Grid(), CLASSIC.pack[:number], Card("KC")
    grid.arrange(cards)
    before, ghost = dict(grid.poses), grid.landing(card)
    assert grid.poses == before
    grid.arrange((*cards, card))
    assert grid.poses[card] == ghost


def test_the_hand_is_sorted_unless_the_setting_is_off(player):
    table = sit(player, deck="KS TD 6S 9H 4D 5C AC 3H")
    assert near_hand(table) == ["AC", "3H", "TD", "KS"]
    player.app.change_settings(sort_hand=False)
    player.step(2)
    assert near_hand(table) == ["KS", "TD", "AC", "3H"]
    lefts = [table.tabletop.cards.rects()[card].left for card in near_hand(table)]
    assert lefts == sorted(lefts)


def test_a_hidden_hand_lies_as_it_was_dealt(watcher):
    table = sit(watcher, deck="KS TD 9H 6S 4D 5C AC 3H QC 2D", seats=("Ann", "Ben"))
    cards = table.tabletop.cards

    def from_the_left(seat):
        return [sprite.face.card for sprite in sorted(cards.hands[seat], key=lambda sprite: sprite.pose.x)]

    assert from_the_left(0) == ["AC", "3H", "TD", "KS"]
    assert from_the_left(1) == ["9H", "6S", "QC", "2D"]
    table.conceal()
    assert from_the_left(0) == ["KS", "TD", "AC", "3H"]


@pytest.mark.parametrize("size", [5, 7, 10])
def test_a_long_hand_fits_with_every_index_in_sight(player, size):
    cards = sit(player, with_hands_of(size)).tabletop.cards
    rects = [cards.rects()[card] for card in near_hand(player.table)]
    assert len(rects) == size
    assert rects[0].left >= 384
    assert rects[-1].right <= 1128
    assert all(right.left - left.left > 0.7 * left.width > 66 for left, right in itertools.pairwise(rects))


@pytest.mark.parametrize(("seats", "people"), [(SEATINGS[0], 1), *itertools.product(SEATINGS[1:], [1, 2])])
def test_every_move_since_your_turn_stays_captioned_clear_of_the_cards(player, seats, people):
    rules = Rules.of("royal", **seats)
    sitters = ("Ann", "Wolfgang Amadeus")[:people] + (seating.computer(2),) * (rules.players - people)
    for start in (played(rules, 9), played(rules, 22), trailed(rules, 14, builds=2)):
        table = sit(player, **start, seats=sitters)
        player.screenshot()
        turns = table.director.match.round.history[1 - rules.players :]
        shown = {each.words: each.rect for each in table.tree.walk() if isinstance(each, Paragraph)}
        captions = [shown[words.told(rules, table.tabletop.seats[turn.seat], turn)] for turn in turns]
        assert all(caption.collidelist(all_cards(table)) < 0 for caption in captions)
        assert not any(one.colliderect(other) for one, other in itertools.combinations(captions, 2))
        table.close()


@pytest.mark.parametrize("start", [PRIZES, trailed(CLASSIC, 40)], ids=["one row", "crowded"])
def test_a_long_hint_is_readable_and_covers_neither_a_card_nor_the_race_panel(watcher, start):
    table = sit(watcher, **start)
    table.tabletop.note = hint = Message(
        "Trail 4♣ and leave the pair. A 9 would sweep the table if you took them, and two 9s are still unseen; "
        "this way you also keep Big Cassino for the last take of the round."
    )
    watcher.step()
    watcher.screenshot()
    note = next(each for each in table.tree.walk() if isinstance(each, Paragraph) and each.words == hint)
    assert note.rect.collidelist([*all_cards(table), layout.PANEL]) < 0
    lines = written(watcher, note.draw)
    assert " ".join(line for line, _ in lines) == hint
    assert min(size for _, size in lines) >= 16


@pytest.mark.parametrize("screen", ["lesson over", "demonstration", "review"])
def test_a_modes_own_corner_keeps_clear_of_the_race_panel(player, screen):
    if screen == "review":
        table = sit(player)
        player.play_round()
        player.app.go(ToReview(table.director.record))
    elif screen == "demonstration":
        player.app.stack.push(TableScene(Demonstration(player.app)))
    else:
        course = load_lessons()[0]
        player.app.stack.push(TableScene(mode := LessonMode(player.app, course[0], course)))
        while mode.attempt.step:
            player.wait(0.2)
            player.make(mode.attempt.step.move)
    player.wait(0.2)
    player.screenshot()
    mode = player.table.mode
    own = [widget for widget in mode.widgets() if isinstance(widget, Area | Anchor)]
    for widget in own:
        widget.place(player.app.canvas, STAGE)
    assert any(layout.CORNER.colliderect(widget.child.rect) for widget in own)
    assert not any(mode.layout.panel.colliderect(widget.child.rect) for widget in own)


@pytest.mark.parametrize(
    ("game", "tags"),
    [
        ("classic", {"Big Cassino +2", "Little Cassino +1", "+1"}),
        ("spade", {"Big Cassino +2", "Little Cassino +2", "+1"}),
        ("zwicker", {"Big Cassino +10", "+2"}),
    ],
)
def test_prize_tags_give_their_points(watcher, game, tags):
    cards = sit(watcher, Rules.of(game), deck="TD 3H 4H 5H 2S AC 6H 8H 9H 3C 4C 5C").tabletop.cards
    assert {line for line, _ in written(watcher, lambda canvas: labels.draw_prize_tags(canvas, cards))} == tags


def test_lines_join_the_picked_cards_only_to_a_sum(player):
    tabletop = sit(player, **PRIZES).tabletop
    tabletop.cards.highlights = Highlights(Card("TD"), parse_cards("5C 3H 2S"))
    for pill in (None, (Message("Matches {value}", value=10), None)):
        tabletop.sum = pill
        with patch.object(labels, "draw_links", wraps=labels.draw_links) as draw_links:
            player.app.draw()
        assert draw_links.called == bool(pill)
