"""Seeded damage for the fuzz tests. `CASSINO_FUZZ=100 pytest -k fuzz` runs them a hundred times as long."""

import copy
import os

TIMES = int(os.environ.get("CASSINO_FUZZ", "1"))

ODDITIES = [None, True, -1, 0, 7, 10**30, 1.5, float("nan"), "", "x", "\0\ud800", "AS", [], [[]], [1, 2, 3], {}]
ODDITIES += ["x" * 300, "a/" * 3000, "é" * 259, "london/", "../..", "tour", "local", "venice", "builder"]
ODDITIES += [2**63 - 1, 10**400, 1e308, 1, 3, [0, 199]]

_SCRAPS = [b"\0", b"\xff", b"\xef\xbb\xbf", b"\\ud800", b"9" * 400, b"9" * 5000, b"[" * 2000, b"a." * 500, b"e999"]
_SCRAPS += [bytes([sign]) for sign in b'-"\\[]{},:=#.\n 019AKSX']


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def mangled(data, chance, oddities=ODDITIES):
    """A copy with one value replaced or gone."""
    data = copy.deepcopy(data)
    holder, key = chance.choice(list(places(data)))
    holder[key] = copy.deepcopy(chance.choice(oddities))
    if chance.random() < 0.15:
        del holder[key]
    return data


def mangled_bytes(content, chance):
    """With a few stretches cut out, repeated or written over."""
    for _ in range(chance.choice((1, 1, 2, 4))):
        start, source = chance.randrange(len(content) + 1), chance.randrange(len(content) + 1)
        new = chance.choice((b"", chance.choice(_SCRAPS), chance.choice(_SCRAPS), content[source : source + 12]))
        content = content[:start] + new + content[start + chance.choice((0, 0, 1, 1, 3, 40, 4000)) :]
    return content
