"""Record the README's pictures from real play: python -m tests.recording"""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

from tests.player import FRAME, Player

DOCS = Path(__file__).parents[1] / "docs"
DECK = "4D TD 6H 9H 4C 3C 6D 7S 8C 9S AH 2S"
SMALL = (880, 495)
FRAMES_A_PICTURE = 4


class Filmed(Player):
    pictures = None

    def step(self, frames=1, seconds=FRAME):
        for _ in range(round(frames * seconds / FRAME)):
            super().step()
            if self.pictures is not None and round(self.app.clock / FRAME) % FRAMES_A_PICTURE == 0:
                self.pictures.append(picture(self).resize(SMALL, Image.Resampling.BOX))


def picture(player):
    surface = player.screenshot()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def main():
    with tempfile.TemporaryDirectory() as home, Filmed(Path(home), (1440, 810)) as player:
        player.sit(deck="5H TD 6S 9H 3H 2S KC 9S 3C 4S 4C 8D")
        player.await_turn()
        player.pick("5H")
        player.wait(0.5)
        picture(player).save(DOCS / "table.jpg", quality=88)

        player.sit(deck=DECK, moves=["trail 4D", "trail 6H"])
        player.pictures = []
        player.wait(0.5)
        for card in ("6D", "7S", "TD"):
            player.hover(player.place_of(card))
            player.wait(0.9)
        player.pick("TD")
        player.await_turn()
        player.wait(0.4)
        player.make("trail 6D")
        player.await_turn()
        player.wait(0.8)
    pictures = player.pictures
    # One palette for all, so that what stands still costs nothing.
    samples = Image.new("RGB", (SMALL[0], SMALL[1] * 6))
    for place in range(6):
        samples.paste(pictures[len(pictures) * place // 6], (0, SMALL[1] * place))
    palette = samples.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    first.save(DOCS / "play.gif", save_all=True, append_images=rest, duration=70, loop=0, optimize=True)


if __name__ == "__main__":
    main()
