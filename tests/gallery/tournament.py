import random
from dataclasses import replace

from game.play.tournament.plan import SCRAMBLE, Format, Length
from game.scenes.common.routes import To
from game.scenes.common.tournaments import open_ledger
from tests.scenes.competing import make_up_results, open_board, plan_of, to_the_podium
from tests.scenes.scrambling import begin, finish_bout

LONG_NAMES = (
    "Wolfgang Amadeus",
    "Amadeus Wolfgang",
    "Ελένη Παπαδάκηςς",
    "Ann Wolfgang Ben",
    "Мария Кузнецова́",
    "Ben Amadeus Ann",
    "Wolfgang Ben Zoë",
    "Cy Di Amadeus Zo",
)


def screens(player):
    chance = random.Random(3)
    player.app.go(To.TOURNAMENT)
    yield "setup-three"
    player.press("Hall of winners")
    yield "hall-empty"
    player.press("Back")
    player.saves.add_profile("Ann")
    player.scene.refresh()
    player.press("Add a profile")
    yield "add-profile"
    player.press("Ann", "Add a guest")
    player.type("Wolfgang Amadeus")
    player.key("return")
    player.press(*["Add a computer"] * 3, "Scopa", "Scramble", "Zwicker")
    yield "setup-eight"
    player.press("Make the draw")
    player.wait(5.35)
    yield "draw"
    yield from _knockouts(player, chance)
    yield from _scramble(player)
    yield from _leagues(player, chance)


def _scramble(player):
    open_board(player, plan_of("Ann", 1, 2, games=(SCRAMBLE,)))
    player.press("How to play")
    yield "scramble-rules"
    player.press("Back", "Play the match")
    player.choose("Handicap", 4)
    yield "scramble-lobby"
    player.key("a")
    player.press("Start")
    finish_bout(player, 400, 100)
    player.press("Next bout")
    begin(player)
    player.wait(3)
    player.key("escape")
    player.press("Leave")
    yield "scramble-begun"
    player.press("Concede")
    yield "scramble-concede"
    player.press("Play on", "Continue the match")
    player.key("a")
    yield "scramble-lobby-again"
    player.press("Start", "Start")
    player.wait(0.7)
    yield "scramble-resumed"


def _knockouts(player, chance):
    open_board(player, plan_of("Ann", "Ben", "Zoë"))
    yield "knockout-three"
    player.press("New tournament", "Make the draw")
    yield "start-over"
    player.press("Continue it", "Play the match")
    player.until(lambda: player.table.ready is not None)
    player.wait(0.8)
    yield "curtain"
    player.await_turn()
    player.wait(0.6)
    yield "hand"
    player.key("escape")
    player.press("Concede")
    yield "concede"
    player.press(player.scene.focus.controls[1])
    player.wait(0.8)
    yield "result"
    player.press("Back to the tournament")
    make_up_results(player, chance)
    yield "champion-three"
    to_the_podium(player)
    player.wait(2.2)
    yield "podium-three"
    open_board(player, plan_of("Ann", "Ben", "Cy", 1, 2, games=(SCRAMBLE, "dithmarschen", "scopa")), seed=4)
    yield "knockout-five"
    player.press("Back", "Continue")
    yield "continue"
    open_ledger(player.app).begin(plan_of(1, "Ann", 2), seed=1)
    player.press("Tournament")
    player.until(lambda: player.scene.unwatched.share)
    yield "computers"
    open_board(player, plan_of(*LONG_NAMES, games=("classic", "dithmarschen", "scopa"), length=Length.SHORT))
    make_up_results(player, chance, 5)
    yield "knockout-eight"
    make_up_results(player, chance)
    to_the_podium(player)
    player.wait(2.2)
    yield "podium-eight"


def _leagues(player, chance):
    three = plan_of("Ann", "Ben", 2, format=Format.LEAGUE)
    open_board(player, three)
    make_up_results(player, chance, 1)
    yield "league-three"
    board = open_board(player, replace(three, entrants=plan_of("Ann", "Ben", "Cy").entrants))
    while not board.tournament.fixtures[-1].round > 2:
        board = open_board(player, board.tournament.plan, chance.randrange(99))
        make_up_results(player, chance, 3)
    yield "play-off"
    open_board(player, plan_of(*LONG_NAMES, format=Format.LEAGUE, games=("royal", "escoba")))
    make_up_results(player, chance, 17)
    yield "league-eight"
    make_up_results(player, chance)
    yield "league-over"
    for _ in range(5):
        open_board(player, plan_of("Ann", "Ben", "Cy", "Di"), chance.randrange(99))
        make_up_results(player, chance)
    to_the_podium(player)
    player.press("Hall of winners")
    yield "hall"
