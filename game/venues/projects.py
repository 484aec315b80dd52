"""A Tiled project can give a class default values. Tiled shows them on every object, but saves none in the map."""

import json
from contextlib import suppress

from game.venues import limits
from game.venues.faults import VenueError, warn
from game.venues.folder import VenueFolder
from game.venues.properties import CLASSES


def warn_of_class_defaults(folder: VenueFolder) -> None:
    for file in folder.listing.values():
        if file.suffix == ".tiled-project":
            # The venue does not need it, so one that cannot be understood is left to Tiled.
            with suppress(VenueError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                project = json.loads(folder.text(folder.find(str(file)), limits.CAST_BYTES))
                for kind in project["propertyTypes"]:
                    members = [one["name"] for one in kind.get("members", ()) if one["value"]]
                    if members and kind["name"].lower() in CLASSES:
                        cause = f"its defaults for {', '.join(members)[:100]} are not saved in the map, and are ignored"
                        warn(f"{cause}; clear them, and use a template instead", file, f"class {kind['name']}")
