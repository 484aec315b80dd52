from game.scenes.tour.venue import VenueScene
from tests.play.touring import decided
from tests.scenes.touring import go_to, open_map, painted, skip_story
from tests.venues.drawings import bitmap, put
from tests.venues.making import CAST, ada_has, make

HOUSE_RULES = {
    "cafe": "points.cards=1, sweeps_until=last-deal",
    "inn": "points.cards=1, points.aces=2, points.last-take=1, points.sweeps=3, must_pair=true, cancel_sweeps=true, "
    "ace_high=true, count_out=true, raise_own=false, twin_builds=false, points.spades=2, points.big-cassino=5",
}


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
    for name in HOUSE_RULES:
        make(tour.library.trips_folder / name, ada_has(rules=HOUSE_RULES[name]))
    crowd(tour.library.trips_folder / "club")
    player.press("Make your own", "Look again")
    cafe = tour.library.venue("trip:cafe")
    for opponent in cafe.opponents:
        tour.settle(*decided(tour.setup(cafe, opponent), won=True))
    player.press("Back")
    painted(player)
    yield "full"
    player.press("Page", "My Venue")
    yield "starter-scene"
    skip_story(player)
    painted(player)
    yield "starter"
    for name in HOUSE_RULES:
        player.app.stack.pop()
        venue = tour.library.venue(f"trip:{name}")
        player.app.stack.push(VenueScene(player.app, venue, print, print))
        painted(player)
        go_to(player, venue.opponent("ada"))
        yield f"terms-{name}"
        player.press("Not yet")
