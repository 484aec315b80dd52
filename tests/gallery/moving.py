"""Moving house, and the credits."""

from game.host.files import NamedFile
from tests.scenes import moving


def screens(player):
    player.press("Settings", "Credits")
    yield "credits"
    player.press("Back", "Moving house")
    yield "page"
    for name in ("Zoë", "Wolfgang", "Amadeus", "Ann", "Ben", "Живаго", "Cy", "Di", "JO", "MAE", "LEM"):
        player.saves.add_profile(name)
    for venue in ("ann", "ben", "amadeus-wolfgang", "cy", "di"):
        player.saves.store.write(f"venues/{venue}/notes.txt", b"")
    exported = moving.export(player)
    yield "exported"
    moving.choose(player, NamedFile("holiday.zip", exported.content[:-40]))
    yield "refused"
    for profile in player.saves.profiles[2:]:
        player.saves.delete(profile.id)
    moving.choose(player, exported)
    yield "preview"
    player.press("Replace")
    yield "unpacking"
    player.until(lambda: not isinstance(player.scene, moving.Unpacking))
    yield "imported"
