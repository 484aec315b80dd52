"""From a map's layers and marks to a room."""

from collections.abc import Sequence

from game.venues import limits
from game.venues.faults import Fault, VenueError, blame, each, one_of, refuse_misspelt
from game.venues.fields import colour
from game.venues.room import WHITE, Light, MapPoint, MapRect, MapSprite, Obstacle, VenueRoom
from game.venues.tmx import Map, MapLayer, MapObject

PEOPLE = ("opponent", "host")

_KINDS = (*PEOPLE, "spawn", "exit", "light", "collision")
_FULL_TILE = 128
_NIGHT = (14, 22, 33)
_LAMPLIGHT = (144, 112, 56)


def marks_of(plan: Map, *kinds: str) -> list[MapObject]:
    return [mark for layer in plan.layers for mark in layer.marks if _kind(mark) in kinds]


def feet(mark: MapObject, plan: Map) -> MapPoint:
    """Where a mark stands: a point, or the middle of a shape's bottom edge."""
    box = MapRect.around(mark.outline)
    point = box.centre[0], box.bottom
    if not MapRect(0, 0, *plan.size).holds(point):
        raise VenueError(Fault("it is outside the map", thing=mark.label))
    return point


def furnish(plan: Map) -> VenueRoom:
    each(_check_class, (mark for layer in plan.layers for mark in layer.marks))
    lights = each(_light, (mark for mark in marks_of(plan, "light") if mark.visible))
    limits.at_most(len(lights), limits.LIGHTS, "lights")
    obstacles = each(_obstacle, marks_of(plan, "collision"))
    limits.at_most(sum(len(one.corners) for one in obstacles), limits.COLLISION_CORNERS, "corners of collision shapes")
    ground, props, overhead = _storeys(plan.layers)
    _check_drawn_size(plan, lights)
    drawn = sum(sprite.box.width * sprite.box.height for sprite in (*ground, *props, *overhead))
    limits.at_most(drawn, limits.DRAWN_PIXELS, "pixels of tiles and props to draw")
    spawn, way_out = each(lambda kind: _only(plan, kind), ("spawn", "exit"))
    exit_box = MapRect.around(way_out.outline)
    if not exit_box.width or not exit_box.height:
        raise VenueError(Fault("the exit has no area; draw it as a rectangle", thing=way_out.label))
    return VenueRoom(
        size=plan.size,
        scale=plan.tile_width / _FULL_TILE,
        background=plan.background or _NIGHT,
        ambient=colour(plan.fields, "ambient") or WHITE,
        ground=tuple(ground),
        props=tuple(sorted(props, key=lambda prop: prop.box.bottom)),
        overhead=tuple(overhead),
        lights=tuple(lights),
        obstacles=tuple(obstacles),
        spawn=feet(spawn, plan),
        exit=exit_box,
    )


def _kind(mark: MapObject) -> str:
    if mark.kind in _KINDS or mark.shape == "text":
        return mark.kind
    return "collision" if mark.on_collision_layer else ""


def _check_class(mark: MapObject) -> None:
    if mark.kind and not _kind(mark) and not mark.sprite:
        with blame(thing=mark.label):
            one_of(mark.kind, _KINDS, "class")


def _only(plan: Map, kind: str) -> MapObject:
    found = marks_of(plan, kind)
    if not found:
        raise VenueError(f"there is no {kind}; add an object whose Class is {kind}")
    if len(found) > 1:
        raise VenueError(Fault(f"a map has one {kind}, and {found[0].label} is one already", thing=found[1].label))
    return found[0]


def _light(mark: MapObject) -> Light:
    with blame(thing=mark.label):
        refuse_misspelt(mark.fields, ("colour", "color"))
        box = MapRect.around(mark.outline)
        if min(box.width, box.height) < 1:
            raise VenueError("a light needs an area; draw it as an ellipse")
        return Light(box, colour(mark.fields, "colour") or colour(mark.fields, "color") or _LAMPLIGHT)


def _obstacle(mark: MapObject) -> Obstacle:
    if len(set(mark.outline)) < 2:
        raise VenueError(Fault("a collision shape needs a size", thing=mark.label))
    return Obstacle(mark.outline, solid=mark.shape != "polyline")


def _props(layer: MapLayer) -> list[MapSprite]:
    drawn = (mark.sprite for mark in layer.marks if mark.sprite and mark.visible and mark.kind not in _KINDS)
    return sorted(drawn, key=lambda prop: prop.box.bottom)


def _storeys(layers: Sequence[MapLayer]) -> tuple[list[MapSprite], list[MapSprite], list[MapSprite]]:
    """Tiles above the last props and people hang overhead; props that tiles are laid over belong to the ground."""
    lived_in = [n for n, layer in enumerate(layers) if _props(layer) or any(m.kind in PEOPLE for m in layer.marks)]
    top = max(lived_in, default=len(layers))
    floor = max((n for n, layer in enumerate(layers[:top]) if layer.sprites), default=-1) + 1
    if not floor:
        floor = top = len(layers) if any(layer.sprites for layer in layers) else 0
    return (
        [sprite for layer in layers[:floor] for sprite in (*layer.sprites, *_props(layer))],
        [prop for layer in layers[floor:] for prop in _props(layer)],
        [sprite for layer in layers[max(floor, top) :] for sprite in layer.sprites],
    )


def _check_drawn_size(plan: Map, lights: Sequence[Light]) -> None:
    """A small picture stretched far, or a vast light, costs as much as a vast image."""
    stretched = {(prop.frames, prop.box.width, prop.box.height) for layer in plan.layers for prop in _props(layer)}
    pixels = sum(len(frames) * width * height for frames, width, height in stretched)
    pixels += sum(light.box.width * light.box.height for light in lights)
    limits.at_most(pixels, limits.ALL_PIXELS, "pixels of props and lights")
    for layer in plan.layers:
        for mark in layer.marks:
            if mark.sprite or mark.kind == "light":
                box = MapRect.around(mark.outline)
                with blame(thing=mark.label):
                    limits.at_most(max(box.width, box.height), limits.MAP_PIXELS, "pixels across")
