"""What is drawn under the people, what among them and what over them. Every layer keeps its place in Tiled's order."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.venues.properties import PEOPLE
from game.venues.room import MapSprite
from game.venues.tmx import MapLayer, MapObject


@dataclass(frozen=True)
class Depths:
    ground: Sequence[MapLayer]
    furniture: Sequence[MapLayer]
    overhead: Sequence[MapLayer]


def props_on(layer: MapLayer) -> list[MapObject]:
    """The tile objects that are drawn. A figure stands in for a person's tile, and the traveller for the spawn's."""
    return [obj for obj in layer.objects if obj.sprite and obj.visible and obj.kind not in (*PEOPLE, "spawn")]


def sprites_of(layers: Sequence[MapLayer]) -> tuple[MapSprite, ...]:
    drawn = (sprite for layer in layers for sprite in (*layer.sprites, *(obj.sprite for obj in props_on(layer))))
    return tuple(filter(None, drawn))


def split_by_depth(layers: Sequence[MapLayer]) -> Depths:
    painted = [n for n, layer in enumerate(layers) if layer.sprites]
    furnished = [n for n, layer in enumerate(layers) if props_on(layer)]
    peopled = [n for n, layer in enumerate(layers) if any(obj.kind in PEOPLE for obj in layer.objects)]

    def neighbours(place: int) -> list[int]:
        """The layers of props that no tile or image layer parts from this one."""
        below = max((n for n in painted if n < place), default=-1)
        above = min((n for n in painted if n > place), default=len(layers))
        return [n for n in furnished if below < n < above]

    people = max(peopled, default=len(layers))
    marked = [n for n in furnished if layers[n].style.furniture]
    if not set(marked or furnished) & set(neighbours(people)):
        people = max([people, *(marked or furnished)])  # they join furniture that lies above them
    if painted and people < painted[0]:
        people = len(layers)  # nobody means them to be under the floor
    near = neighbours(people)
    standing = [n for n in near if not layers[n].style.flat]
    named = [n for n in near if n in marked]
    chosen = named or [n for n in standing if n <= people][-1:] or standing[:1]
    if chosen:
        first, last = chosen[0], max(chosen[-1], people) + 1
    else:
        first = last = max([people, *near]) + 1
    return Depths(layers[:first], layers[first:last], layers[last:])
