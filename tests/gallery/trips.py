from tests.play.touring import decided
from tests.scenes.touring import open_map, painted
from tests.venues.drawings import bitmap, put
from tests.venues.making import CAST, make


def crowd(folder):
    """Eight rivals."""
    level = '<properties><property name="level" value="1"/></properties><point/>'
    more = "".join(
        f'<object id="2{n}" name="r{n}" type="opponent" x="{230 + n % 3 * 60}" y="{100 + n // 3 * 60}">{level}</object>'
        for n in range(6)
    )
    cast = CAST + "".join(f'[r{n}]\nname = "Ada"\n' for n in range(6))
    put(make(folder, ('<object id="5"', f'{more}<object id="5"'), cast=cast), {"cast/r1.png": bitmap()})


def screens(player):
    tour = player.app.tour
    open_map(player)
    player.press("Side trips")
    yield "none"
    player.press("Make your own")
    painted(player)
    yield "make-your-own"
    player.press("Copy the starter venue")
    yield "copied"
    player.press("Back")
    painted(player)
    yield "one"
    for name in ("cafe", "inn"):
        make(tour.library.trips_folder / name)
    crowd(tour.library.trips_folder / "club")
    player.press("Make your own", "Look again")
    cafe = tour.library.venue("trip:cafe")
    for opponent in cafe.opponents:
        tour.settle(*decided(tour.setup(cafe, opponent), won=True))
    player.press("Back")
    painted(player)
    yield "full"
    player.press("Page", "My Venue")
    painted(player)
    yield "starter"
