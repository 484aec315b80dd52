"""From a map's layers and objects to a room."""

from collections.abc import Sequence

from game.venues import limits
from game.venues.depth import Depths, props_on, split_by_depth, sprites_of
from game.venues.faults import Fault, VenueError, each, locating_faults, nearest, warn
from game.venues.fields import Properties, colour, opacity_of
from game.venues.properties import CLASSES, PEOPLE
from game.venues.room import WHITE, Light, MapPoint, MapRect, Obstacle, Rgb, VenueRoom
from game.venues.tmx import Map, MapLayer, MapObject

_FULL_TILE = 128
_LAMPLIGHT = (144, 112, 56)
_INSIDE = "move it inside, or use Map > Resize Map"


def objects_of(tiled_map: Map, *kinds: str) -> list[MapObject]:
    """In the order of the file."""
    layers = (sorted(layer.objects, key=lambda obj: obj.place) for layer in tiled_map.layers)
    return [obj for objects in layers for obj in objects if _kind(obj) in kinds]


def feet(obj: MapObject, tiled_map: Map) -> MapPoint:
    """Where an object stands: a point, or the middle of a shape's bottom edge."""
    box = MapRect.around(obj.outline)
    point = box.centre[0], box.bottom
    if not MapRect(0, 0, *tiled_map.size).holds(point):
        raise VenueError(Fault(f"it is outside the map; {_INSIDE}", thing=obj.label))
    return point


def build_room(tiled_map: Map) -> VenueRoom:
    for layer in tiled_map.layers:
        for obj in layer.objects:
            _check_use(obj, layer, tiled_map)
    lights = list(filter(None, each(_light, (obj for obj in objects_of(tiled_map, "light") if obj.visible))))
    limits.at_most(len(lights), limits.LIGHTS, "lights")
    ambient = _lighting(tiled_map.fields, "ambient") or WHITE
    if lights and ambient == WHITE:
        warn("lights do not show in full daylight; in Map > Map Properties, add a colour ambient that dims the room")
    _check_drawn_size(tiled_map, lights)
    spawn, way_out = each(lambda kind: _only(tiled_map, kind), ("spawn", "exit"))
    depths = split_by_depth(tiled_map.layers)
    _check_hidden_people(tiled_map, depths)
    return VenueRoom(
        size=tiled_map.size,
        scale=tiled_map.tile_width / _FULL_TILE,
        background=tiled_map.background,
        ambient=ambient,
        ground=sprites_of(depths.ground),
        props=sprites_of(depths.furniture),
        overhead=sprites_of(depths.overhead),
        lights=tuple(lights),
        obstacles=_obstacles(tiled_map),
        spawn=feet(spawn, tiled_map),
        exit=_exit(way_out, tiled_map),
        furniture=tuple(layer.style.label for layer in depths.furniture if props_on(layer)),
    )


def _kind(obj: MapObject) -> str:
    if obj.kind in CLASSES:
        return obj.kind
    return "collision" if obj.on_collision_layer and obj.shape != "text" else ""


def _check_use(obj: MapObject, layer: MapLayer, tiled_map: Map) -> None:
    """Warns of an object that is not in the game what it is in Tiled."""
    kind, whole = _kind(obj), MapRect(0, 0, *tiled_map.size)
    if not obj.kind and not kind and (meant := nearest(obj.name.lower(), CLASSES)) and not obj.sprite:
        warn(f"it has no Class, so it does nothing; set its Class to {meant}", thing=obj.label)
    elif not obj.visible:
        if kind in PEOPLE:
            warn("it is hidden in Tiled, but is still in the room; show it, or delete it", thing=obj.label)
    elif obj.shape == "text":
        warn("text is not drawn; put the words in an image, or hide the object if it is a note", thing=obj.label)
    elif not obj.kind and not kind and not obj.sprite:
        mend = "give it a Class, move it to a layer named collision, or hide it"
        warn(f"a shape with no Class does nothing on {layer.style.label}; {mend}", thing=obj.label)
    elif (obj.sprite or kind == "light") and not MapRect.around(obj.outline).overlaps(whole):
        warn(f"it is outside the map, where it is not seen; {_INSIDE}", thing=obj.label)


def _check_hidden_people(tiled_map: Map, depths: Depths) -> None:
    """A rug that is taken for furniture, or lies above it, is drawn over whoever stands on it."""
    tile = tiled_map.tile_width
    props = [
        (obj, MapRect.around(obj.outline)) for layer in (*depths.furniture, *depths.overhead) for obj in props_on(layer)
    ]
    for person in objects_of(tiled_map, *PEOPLE):
        box = MapRect.around(person.outline)
        x, y = box.centre[0], box.bottom
        for prop, covered in props:
            if covered.holds((x, y + tile)) and covered.holds((x, y - tile)):
                mend = "if it lies on the floor, move it to a layer named rugs, below the furniture"
                warn(f"it is drawn over {person.label}; {mend}", thing=prop.label)


def _only(tiled_map: Map, kind: str) -> MapObject:
    found = objects_of(tiled_map, kind)
    if not found:
        raise VenueError(f"there is no {kind}; add an object whose Class is {kind}")
    if len(found) > 1:
        cause = f"a map has one {kind}, and {found[0].label} is one already; delete one, or change its Class"
        raise VenueError(Fault(cause, thing=found[1].label))
    return found[0]


def _exit(obj: MapObject, tiled_map: Map) -> MapRect:
    box = MapRect.around(obj.outline)
    with locating_faults(thing=obj.label):
        if not box.width or not box.height:
            raise VenueError("the exit has no area; draw it as a rectangle")
        if not box.overlaps(MapRect(0, 0, *tiled_map.size)):
            raise VenueError(f"the exit is outside the map; {_INSIDE}")
        if obj.shape != "rectangle" or obj.degrees % 90:
            warn("the exit is the whole upright rectangle around this shape; draw it as a rectangle, not turned")
    return box


def _lighting(fields: Properties, name: str) -> Rgb | None:
    if opacity_of(fields, name) < 1:
        warn(f"the alpha of {name} is ignored; set it to 255, and choose a lighter or darker colour")
    return colour(fields, name)


def _light(obj: MapObject) -> Light | None:
    with locating_faults(thing=obj.label):
        box = MapRect.around(obj.outline)
        if min(box.width, box.height) < 1:
            warn("a light with no area gives no light; draw it as an ellipse")
            return None
        if obj.shape.startswith("poly") or obj.degrees % 90:
            warn("a light is the upright ellipse that fits around its shape; draw it as an ellipse, not turned")
        return Light(box, _lighting(obj.fields, "colour") or _lighting(obj.fields, "color") or _LAMPLIGHT)


def _obstacles(tiled_map: Map) -> tuple[Obstacle, ...]:
    drawn = []
    for obj in objects_of(tiled_map, "collision"):
        if len(set(obj.outline)) < 2:
            warn("a collision shape with no size bars nothing; drag it out, or delete it", thing=obj.label)
        else:
            drawn.append(Obstacle(obj.outline, solid=obj.shape != "polyline"))
    limits.at_most(sum(len(one.corners) for one in drawn), limits.COLLISION_CORNERS, "corners of collision shapes")
    blocks = dict.fromkeys(box for layer in tiled_map.layers for box in layer.blocked)
    limits.at_most(len(blocks), limits.COLLISION_BLOCKS, "separate blocks of collision tiles")
    return (*drawn, *(Obstacle(tuple(box.corners), painted=True) for box in blocks))


def _check_drawn_size(tiled_map: Map, lights: Sequence[Light]) -> None:
    """A small picture stretched far, or a vast light, costs as much as a vast image."""
    props = [obj.sprite for layer in tiled_map.layers for obj in props_on(layer) if obj.sprite]
    stretched = {(prop.frames, prop.box.width, prop.box.height) for prop in props}
    pixels = sum(len(frames) * width * height for frames, width, height in stretched)
    pixels += sum(light.box.width * light.box.height for light in lights)
    limits.at_most(pixels, limits.ALL_PIXELS, "pixels of props and lights")
    for layer in tiled_map.layers:
        for obj in layer.objects:
            if obj.sprite or obj.kind == "light":
                box = MapRect.around(obj.outline)
                with locating_faults(thing=obj.label):
                    limits.at_most(max(box.width, box.height), limits.MAP_PIXELS, "pixels across")
    drawn = sum(sprite.box.width * sprite.box.height for sprite in sprites_of(tiled_map.layers))
    limits.at_most(drawn, limits.DRAWN_PIXELS, "pixels of tiles and props to draw")
