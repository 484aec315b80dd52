import pygame
import pytest

from game.engine import parse_move
from game.engine.games import GAMES
from game.paths import LEVELS
from game.play.puzzles.book import PuzzleBook
from game.play.puzzles.perfect import perfect_move
from game.scenes.puzzles.contents import Puzzles
from game.scenes.puzzles.mode import PuzzleMode
from tests.gallery import puzzles as gallery
from tests.gallery.puzzles import greedy, play_out


def open_puzzle(player, name):
    contents = Puzzles(player.app)
    player.app.stack.push(contents)
    return contents, gallery.open_puzzle(player, name)


@pytest.mark.parametrize(
    ("device", "name"), [("mouse", "classic-2"), ("keys", "zwicker-1"), ("pad", "diamond-2"), ("keys", "scopone-1")]
)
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
    assert contents.focus.identity == contents.book.last_played.name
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
        player.make(greedy(start))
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


@pytest.mark.parametrize("game", list(GAMES)[7:])
def test_each_new_games_hardest_puzzle_is_solved_by_following_the_hints(player, game):
    contents, puzzle = open_puzzle(player, f"{game}-3")
    table = player.table
    assert table.mode.decor.backdrop.parent.name == puzzle.venue
    while player.scene is table:
        player.key("h", "return")
        player.await_turn()
    assert contents.book.solved() == {puzzle.name: False}


def test_the_arrows_and_the_wheel_go_through_the_games_and_the_list_is_entered_at_the_chosen_one(player):
    player.app.stack.push(page := Puzzles(player.app))
    player.step()
    player.key("down", "down", "left")
    assert (page.focus.current.label, page.chapter) == ("Classic", "classic")
    player.key("down", "down", "right")
    assert (page.focus.identity, page.chapter) == ("royal-1", "royal")
    player.post(pygame.MOUSEWHEEL, x=0, y=-1)
    assert page.chapter == "spade"
    player.key("end")
    assert page.chapter == "swedish"
    player.hover(player.widget("Draw").rect.center)
    assert page.chapter == "swedish"


def test_a_puzzle_whose_moves_are_wrong_is_told_of_when_its_game_is_shown(player, tmp_path, monkeypatch):
    (folder := tmp_path / "puzzles").mkdir()
    for name, cut in (("classic-1", ""), ("draw-1", '    "trail')):
        lines = (LEVELS / "puzzles" / f"{name}.toml").read_text("utf-8").splitlines(keepends=True)
        (folder / f"{name}.toml").write_text(
            "".join(each for each in lines if not (cut and each.startswith(cut))), "utf-8"
        )
    told = []
    monkeypatch.setattr(player.app.notices, "tell", told.append)
    player.app.stack.push(Puzzles(player.app, PuzzleBook(player.saves, folder)))
    assert told == []
    player.press("Draw", "Classic", "Draw")
    player.screenshot()
    assert len(told) == 1 and "'draw-1.toml' was skipped. Move" in told[0]
