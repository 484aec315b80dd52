from game.ai import choose
from game.play.puzzles.perfect import perfect_move
from game.scenes.common.dialogues import Question
from game.scenes.puzzles.contents import Puzzles


def play_out(player, chooser):
    table = player.table
    player.await_turn()
    while player.scene is table:
        player.make(chooser(table.director.match))
        player.await_turn()
        if isinstance(player.scene, Question):
            player.press("Play on")
            player.await_turn()
    player.until(lambda: player.scene.settled)


def greedy(match):
    return choose(match.view(0), "greedy", 0)


def open_puzzle(player, name):
    """From the page of puzzles."""
    puzzle = next(each for each in player.scene.book.puzzles if each.name == name)
    player.press(puzzle.rules.game.title)
    player.press(puzzle.title)
    player.await_turn()
    return puzzle


def settle(player):
    player.until(lambda: not player.scene.moving)
    player.step()


def screens(player):
    player.app.change_settings(speed="instant")
    contents = Puzzles(player.app)
    player.app.stack.push(contents)
    book = contents.book
    open_puzzle(player, "classic-4")
    yield "table"
    player.make(greedy(player.table.director.match))
    player.await_turn()
    yield "slip"
    player.press("Take it back")
    play_out(player, greedy)
    player.step()
    yield "failed"
    player.press("Try again")
    play_out(player, perfect_move)
    player.step()
    yield "solved"
    for place in (0, 1, 4, 8):
        book.mark_solved(book.puzzles[place], unaided=place != 1)
    player.press("All puzzles")
    settle(player)
    yield "contents"
    player.press("Scopone scientifico")
    settle(player)
    yield "contents-scopone"
    open_puzzle(player, "scopone-2")
    player.key("h")
    yield "hint-for-four"
