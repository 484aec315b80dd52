from game.engine import Rules
from game.play import seating
from game.scenes.title.demonstration import Demonstration


def _named_rules(player):
    player.press("Dithmarschen", "House rules", "Points", "Most cards", "Joker 15")
    yield "house-rules-points"
    player.press("Saved rules")
    yield "house-rules-none-saved"
    player.press("Done", "Finnish", "House rules", "Must capture", "Carry ties")
    yield "house-rules-finnish"
    others = {
        "Wolfgang": {"game": "dithmarschen", "target": 100, "points": {"cards": 1}},
        "Ann, Ben": {"game": "scopa", "target": 21},
    }
    player.press("Done")
    player.app.change_settings(rule_sets=others)
    player.press("House rules", "Save as")
    player.type("Grandma’s rules")
    player.press("Done")
    yield "house-rules-saved"
    player.press("Overwrite")
    yield "house-rules-overwrite"
    player.press("Keep", "Done")
    yield "quick-game-named-rules"
    player.press("Scopone")
    yield "quick-game-scopone"


def screens(player):
    player.wait(1)
    yield "title"
    player.until(
        lambda: (
            isinstance(getattr(player.scene, "mode", None), Demonstration) and player.scene.tabletop.shown_round.history
        )
    )
    yield "demonstration"
    player.key("x")
    player.wait(1)
    player.press("Statistics")
    yield "statistics-empty"
    player.press("Back", "Quick game")
    yield "quick-game"
    player.press("Zwicker")
    player.choose("Seats", (4, True))
    yield "quick-game-partners"
    player.press("How to play")
    yield "rules-zwicker"
    player.press("Close", "Royal", "House rules", "Aces high")
    yield "house-rules"
    player.press("Done")
    yield from _named_rules(player)
    player.press("Back", "Local players", "A match", "Royal Spade")
    player.choose("Seats", (4, False))
    player.press("Seat 3", "Seat 4", "Seat 4", "Seat 4", "Seat 4", "Seat 4", "Head start")
    player.press("House rules", "Must capture", "Count out", "Aces high", "Done")
    yield "local-four"
    player.press("Back", "Back", "Player")
    player.press("New profile")
    player.type("Zoë Живаго")
    yield "name"
    player.press("Done", "The Flapper")
    yield "profiles"
    player.press("Done")

    player.app.change_settings(speed="instant")
    for seed, game in enumerate(("classic", "diamond", "diamond", "royal", "diamond")):
        rules = Rules.of(game)
        player.sit(
            rules,
            seats=seating.direct_setup(rules, 1 + seed % 3, player.saves.profile).seats,
            seed=seed,
            round_limit=1,
        )
        player.play_match(level=2)
        player.press("Leave")
    player.app.change_settings(speed="normal")
    player.press("Statistics")
    yield "statistics"
    player.press("By opponent")
    yield "statistics-opponents"
    player.press("Back", "Settings")
    player.key("down", "down", "right")
    yield "settings"
    player.press("Back", "Quick game", "Deal")
    player.await_turn()
    player.key("escape")
    player.press("Save and leave")
    yield "title-continue"
    player.press("Continue")
    yield "continue"
    player.press("Back", "Quick game", "Deal")
    yield "start-over"
