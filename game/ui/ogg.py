"""Decoding Ogg Vorbis without holding the mixer up."""

import io
from collections.abc import Iterator

import pygame
from pygame.mixer import Sound

from game.host.jobs import Slices

FORMAT = (44100, -16, 2)  # that of the files, and so of the mixer, so that decoded pieces join without resampling

_BYTES_A_SAMPLE = 4
_PAGES_A_PIECE = 3


def decode(ogg: bytes) -> Slices[Sound]:
    """Decode a few Ogg pages in each slice.

    SDL holds the mixer's lock while it decodes, whichever thread asks. A whole piece of music at once would stop all
    sound, and any frame that plays an effect, for over a tenth of a second.
    """
    pages = list(_pages(ogg))
    header = b"".join(page for page, end in pages if end == 0)
    body = [(page, end) for page, end in pages if end != 0]
    whole = bytearray()
    done = 0
    for first in range(0, len(body), _PAGES_A_PIECE):
        # Vorbis packets overlap, so start a page early and keep only the samples that are new.
        run = body[max(first - 1, 0) : first + _PAGES_A_PIECE]
        end = run[-1][1]
        size = (end - done) * _BYTES_A_SAMPLE
        try:
            samples = Sound(io.BytesIO(header + b"".join(page for page, _ in run))).get_raw()
        except pygame.error:
            break
        if not 0 < size <= len(samples):
            break
        whole += samples[-size:]
        done = end
        yield
    if whole and done == body[-1][1]:
        return Sound(buffer=whole)
    return Sound(io.BytesIO(ogg))  # not every decoder will start in the middle of a stream


def _pages(ogg: bytes) -> Iterator[tuple[bytes, int]]:
    """Each Ogg page, with the number of samples up to its end (RFC 3533)."""
    start = 0
    while ogg.startswith(b"OggS", start) and start + 27 <= len(ogg):
        body = start + 27 + ogg[start + 26]
        stop = body + sum(ogg[start + 27 : body])
        yield ogg[start:stop], int.from_bytes(ogg[start + 6 : start + 14], "little", signed=True)
        start = stop
