"""The screens of the Grand Tour."""

from game.scenes.tour.route import RouteMap, route_so_far

__all__ = ["RouteMap", "route_so_far"]
