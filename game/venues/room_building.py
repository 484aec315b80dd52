"""From a map's layers and objects to a room."""

from collections.abc import Sequence

from game.venues import limits
from game.venues.faults import Fault, VenueError, each, locating_faults, one_of, refuse_misspelt
from game.venues.fields import colour
from game.venues.room import WHITE, Light, MapPoint, MapRect, MapSprite, Obstacle, VenueRoom
from game.venues.tmx import Map, MapLayer, MapObject

PEOPLE = ("opponent", "host")

_KINDS = (*PEOPLE, "spawn", "exit", "light", "collision")
_FULL_TILE = 128
_NIGHT = (14, 22, 33)
_LAMPLIGHT = (144, 112, 56)


def objects_of(tiled_map: Map, *kinds: str) -> list[MapObject]:
    return [obj for layer in tiled_map.layers for obj in layer.objects if _kind(obj) in kinds]


def feet(obj: MapObject, tiled_map: Map) -> MapPoint:
    """Where an object stands: a point, or the middle of a shape's bottom edge."""
    box = MapRect.around(obj.outline)
    point = box.centre[0], box.bottom
    if not MapRect(0, 0, *tiled_map.size).holds(point):
        raise VenueError(Fault("it is outside the map", thing=obj.label))
    return point


def build_room(tiled_map: Map) -> VenueRoom:
    each(_check_class, (obj for layer in tiled_map.layers for obj in layer.objects))
    lights = each(_light, (obj for obj in objects_of(tiled_map, "light") if obj.visible))
    limits.at_most(len(lights), limits.LIGHTS, "lights")
    obstacles = each(_obstacle, objects_of(tiled_map, "collision"))
    limits.at_most(sum(len(one.corners) for one in obstacles), limits.COLLISION_CORNERS, "corners of collision shapes")
    ground, props, overhead = _split_by_depth(tiled_map.layers)
    _check_drawn_size(tiled_map, lights)
    drawn = sum(sprite.box.width * sprite.box.height for sprite in (*ground, *props, *overhead))
    limits.at_most(drawn, limits.DRAWN_PIXELS, "pixels of tiles and props to draw")
    spawn, way_out = each(lambda kind: _only(tiled_map, kind), ("spawn", "exit"))
    exit_box = MapRect.around(way_out.outline)
    if not exit_box.width or not exit_box.height:
        raise VenueError(Fault("the exit has no area; draw it as a rectangle", thing=way_out.label))
    return VenueRoom(
        size=tiled_map.size,
        scale=tiled_map.tile_width / _FULL_TILE,
        background=tiled_map.background or _NIGHT,
        ambient=colour(tiled_map.fields, "ambient") or WHITE,
        ground=tuple(ground),
        props=tuple(sorted(props, key=lambda prop: prop.box.bottom)),
        overhead=tuple(overhead),
        lights=tuple(lights),
        obstacles=tuple(obstacles),
        spawn=feet(spawn, tiled_map),
        exit=exit_box,
    )


def _kind(obj: MapObject) -> str:
    if obj.kind in _KINDS or obj.shape == "text":
        return obj.kind
    return "collision" if obj.on_collision_layer else ""


def _check_class(obj: MapObject) -> None:
    if obj.kind and not _kind(obj) and not obj.sprite:
        with locating_faults(thing=obj.label):
            one_of(obj.kind, _KINDS, "class")


def _only(tiled_map: Map, kind: str) -> MapObject:
    found = objects_of(tiled_map, kind)
    if not found:
        raise VenueError(f"there is no {kind}; add an object whose Class is {kind}")
    if len(found) > 1:
        raise VenueError(Fault(f"a map has one {kind}, and {found[0].label} is one already", thing=found[1].label))
    return found[0]


def _light(obj: MapObject) -> Light:
    with locating_faults(thing=obj.label):
        refuse_misspelt(obj.fields, ("colour", "color"))
        box = MapRect.around(obj.outline)
        if min(box.width, box.height) < 1:
            raise VenueError("a light needs an area; draw it as an ellipse")
        return Light(box, colour(obj.fields, "colour") or colour(obj.fields, "color") or _LAMPLIGHT)


def _obstacle(obj: MapObject) -> Obstacle:
    if len(set(obj.outline)) < 2:
        raise VenueError(Fault("a collision shape needs a size", thing=obj.label))
    return Obstacle(obj.outline, solid=obj.shape != "polyline")


def _props(layer: MapLayer) -> list[MapSprite]:
    drawn = (obj.sprite for obj in layer.objects if obj.sprite and obj.visible and obj.kind not in _KINDS)
    return sorted(drawn, key=lambda prop: prop.box.bottom)


def _split_by_depth(layers: Sequence[MapLayer]) -> tuple[list[MapSprite], list[MapSprite], list[MapSprite]]:
    """Tiles above the last props and people hang overhead; props that tiles are laid over belong to the ground."""
    with_props = [n for n, layer in enumerate(layers) if _props(layer) or any(m.kind in PEOPLE for m in layer.objects)]
    top = max(with_props, default=len(layers))
    floor = max((n for n, layer in enumerate(layers[:top]) if layer.sprites), default=-1) + 1
    if not floor:
        floor = top = len(layers) if any(layer.sprites for layer in layers) else 0
    return (
        [sprite for layer in layers[:floor] for sprite in (*layer.sprites, *_props(layer))],
        [prop for layer in layers[floor:] for prop in _props(layer)],
        [sprite for layer in layers[max(floor, top) :] for sprite in layer.sprites],
    )


def _check_drawn_size(tiled_map: Map, lights: Sequence[Light]) -> None:
    """A small picture stretched far, or a vast light, costs as much as a vast image."""
    stretched = {(prop.frames, prop.box.width, prop.box.height) for layer in tiled_map.layers for prop in _props(layer)}
    pixels = sum(len(frames) * width * height for frames, width, height in stretched)
    pixels += sum(light.box.width * light.box.height for light in lights)
    limits.at_most(pixels, limits.ALL_PIXELS, "pixels of props and lights")
    for layer in tiled_map.layers:
        for obj in layer.objects:
            if obj.sprite or obj.kind == "light":
                box = MapRect.around(obj.outline)
                with locating_faults(thing=obj.label):
                    limits.at_most(max(box.width, box.height), limits.MAP_PIXELS, "pixels across")
