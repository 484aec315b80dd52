import pytest

from game.engine import parse_move
from game.play.puzzles.perfect import perfect_move
from game.scenes.puzzles.contents import Puzzles
from game.scenes.puzzles.mode import PuzzleMode
from tests.gallery.puzzles import greedy, play_out


def open_puzzle(player, name):
    contents = Puzzles(player.app)
    player.app.stack.push(contents)
    puzzle = next(each for each in contents.book.puzzles if each.name == name)
    player.press(puzzle.title)
    player.await_turn()
    return contents, puzzle


@pytest.mark.parametrize(("device", "name"), [("mouse", "classic-2"), ("keys", "zwicker-1"), ("pad", "diamond-2")])
def test_a_puzzle_is_failed_tried_again_and_solved(player, device, name):
    player.device = device
    contents, puzzle = open_puzzle(player, name)
    assert all(sprite.shows_face for hand in player.table.tabletop.cards.hands for sprite in hand)
    play_out(player, greedy)
    assert not player.scene.solved
    assert "your first move" in player.scene.standing
    assert contents.book.solved() == {}

    player.press("Try again")
    play_out(player, perfect_move)
    player.screenshot()
    assert player.scene.lead == puzzle.lead
    assert puzzle.idea and puzzle.idea in player.scene.standing
    assert contents.book.solved() == {name: True}

    player.press("Next puzzle")
    assert player.scene.mode.puzzle == contents.book.puzzles[contents.book.puzzles.index(puzzle) + 1]
    player.key("escape")
    player.press("All puzzles")
    assert player.scene is contents
    assert "Solved" in [getattr(each, "words", None) for each in player.widget(puzzle.title).walk()]
    assert not player.saves.unfinished()
    assert not list(player.saves.each_recent())


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_the_losing_move_is_pointed_out_before_the_reply_and_can_be_taken_back(player, device):
    player.device = device
    contents, puzzle = open_puzzle(player, "classic-1")
    director = player.table.director
    start = director.match
    player.make(parse_move("take 9C 9H"))
    player.await_turn()
    assert player.scene.words.startswith("You took 9♥ with 9♣. They take last, and the leftovers are theirs.")
    player.step(30)
    assert len(director.match.round.history) == len(start.round.history) + 1
    player.press("Take it back")
    player.await_turn()
    assert director.match == start
    play_out(player, perfect_move)
    assert contents.book.solved() == {puzzle.name: True}


def test_a_loss_with_the_rounds_last_card_is_pointed_out_before_the_count(player):
    open_puzzle(player, "classic-1")
    for move in ("trail 4D", "trail 9C"):
        player.make(parse_move(move))
        player.await_turn()
    assert player.scene.words.startswith("You trailed 9♣.")
    player.press("Take it back")
    player.await_turn()
    player.make(parse_move("trail 9C"))
    player.await_turn()
    player.press("Play on")
    player.await_turn()
    assert "your second move" in player.scene.standing


def test_hints_solve_it_and_are_remembered_over_a_fresh_start(player):
    contents, puzzle = open_puzzle(player, "royal-3")
    table = player.table
    while player.scene is table:
        player.key("h", "return")
        if not table.director.match.in_round:
            assert contents.book.solved() == {puzzle.name: False}
            player.saves.keep_progress("puzzles", {})
            table.mode.again()
            break
        player.await_turn()
    play_out(player, perfect_move)
    assert contents.book.solved() == {puzzle.name: False}


def test_undo_and_starting_again_go_back_to_the_puzzle_and_no_further(player):
    open_puzzle(player, "spade-3")
    start = player.table.director.match
    for way_back in (("z", "z"), ("r",)):
        player.make(greedy(start.view(0)))
        player.await_turn()
        player.press("Play on")
        player.await_turn()
        assert player.table.director.match != start
        player.key(*way_back)
        player.await_turn()
        assert player.table.director.match == start


def test_the_list_opens_on_the_first_unsolved_and_the_last_solved_leads_back_to_it(player):
    book = Puzzles(player.app).book
    for puzzle in book.puzzles[:4] + book.puzzles[5:]:
        book.mark_solved(puzzle, unaided=True)
    player.app.stack.push(Puzzles(player.app))
    player.screenshot()
    player.key("return")
    assert isinstance(player.scene.mode, PuzzleMode)
    assert player.scene.mode.puzzle == book.puzzles[4]
    play_out(player, perfect_move)
    assert "every puzzle" in player.scene.standing
    assert [each.label for each in player.scene.focus.controls] == ["All puzzles"]
