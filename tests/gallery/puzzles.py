from game.ai import choose
from game.play.puzzles.perfect import perfect_move
from game.scenes.common.dialogues import Question
from game.scenes.puzzles.contents import Puzzles


def play_out(player, chooser):
    table = player.table
    player.await_turn()
    while player.scene is table:
        player.make(chooser(table.director.match.view(table.ready)))
        player.await_turn()
        if isinstance(player.scene, Question):
            player.press("Play on")
            player.await_turn()
    player.until(lambda: player.scene.settled)


def greedy(view):
    return choose(view, "greedy", 0)


def screens(player):
    player.app.change_settings(speed="instant")
    contents = Puzzles(player.app)
    player.app.stack.push(contents)
    book = contents.book
    player.press(book.puzzles[3].title)
    player.await_turn()
    yield "table"
    player.make(greedy(player.table.director.match.view(0)))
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
    yield "contents"
    player.press(book.puzzles[-1].title)
    player.await_turn()
    player.key("h")
    yield "hint"
