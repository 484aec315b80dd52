"""The story through its screens: scenes, the rival, the puzzle, the things in a room and the journal."""

import pytest

from game.play.record import Record
from game.scenes.common.decor import portrait_of
from game.scenes.tour import marks
from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.ending import Ending
from game.scenes.tour.journal import Journal
from game.scenes.tour.pedlar import Pedlar
from game.scenes.tour.route import RouteMap
from game.scenes.tour.story import StoryScreen
from game.scenes.tour.telling import StorySoFar
from game.scenes.tour.venue import VenueScene
from game.venues.starter import copy_starter
from tests.play.touring import decided
from tests.scenes.challenging import progress_has, words_on
from tests.scenes.touring import (
    concede,
    go_to,
    open_map,
    read_story,
    sit_with,
    skip_story,
    solve_puzzle,
    travel,
)

DEVICES = ["mouse", "keys", "pad"]


def released_tour(player, stamps, beaten=0, **more):
    """As the released game kept it: so many stamps, and so many beaten at the next stop, which is returned."""
    library = player.app.tour.library
    *done, here = (library.venue(stop.id) for stop in library.stops[: stamps + 1])
    won = [(venue, each) for venue in done for each in venue.opponents] + [
        (here, each) for each in here.opponents[:beaten]
    ]
    standings = {f"{venue.id}/{each.id}": {"wins": 1, "last_match": "a"} for venue, each in won}
    ids = [venue.id for venue in done]
    kept = {"stamps": ids, "visited": [*ids, here.id], "at": here.id, "standings": standings}
    player.saves.keep_progress("tour", {**kept, **more})
    return here


def to_first_words(player):
    player.press("Grand Tour")
    player.until(lambda: not isinstance(player.scene, RouteMap))


def arrive_at(player, place):
    player.press(place)
    player.until(lambda: not isinstance(player.scene, RouteMap))


@pytest.mark.parametrize("device", DEVICES)
def test_the_opening_is_told_once_and_can_be_read_again(player, device):
    player.device = device
    to_first_words(player)
    told = read_story(player)
    assert list(told) == ["opening"]
    player.press("Back", "Grand Tour")
    player.wait(0.3)
    assert isinstance(player.scene, RouteMap)
    travel(player, "London")
    player.pad("start")
    player.press("Journal")
    assert [each.label for each in player.scene.focus.controls if each.label not in ("Back", "Page")] == [
        "Fifty-One Cards"
    ]
    player.press("Fifty-One Cards")
    assert read_story(player) == told
    assert isinstance(player.scene, Journal)


def test_a_line_can_be_gone_back_to_and_a_scene_left_half_read_is_told_again(player):
    to_first_words(player)
    first = player.scene.words
    player.key("right", "right", "left", "left", "left")
    assert player.scene.words == first
    player.app.stack.pop()
    player.press("Back")
    to_first_words(player)
    assert player.scene.words == first
    player.press("Skip")
    assert isinstance(player.scene, RouteMap)


@pytest.mark.parametrize("answer", ["Read now", "Later"])
def test_a_saved_tour_is_offered_the_scenes_it_has_passed_once(player, answer):
    released_tour(player, stamps=2, beaten=1)
    before = player.app.tour.progress
    to_first_words(player)
    assert "4 scenes" in words_on(player)
    player.press(answer)
    assert list(read_story(player)) == (["opening", "calling-card", "luck", "rex"] if answer == "Read now" else [])
    arrive_at(player, "Naples")
    assert isinstance(player.scene, VenueScene)
    after = player.app.tour.progress
    assert (after.stamps, after.standings) == (before.stamps, before.standings)
    player.press("Menu", "Journal", "The Man She Beat")
    assert list(read_story(player)) == ["luck"]


def test_a_saved_tour_that_has_not_seen_its_ending_hears_the_story_first(player):
    released_tour(player, stamps=6, beaten=3)
    progress_has(player, stamps=[stop.id for stop in player.app.tour.library.stops])
    to_first_words(player)
    assert isinstance(player.scene, StorySoFar)
    player.press("Later")
    assert isinstance(player.scene, Ending)
    assert list(read_story(player)) == ["last-card", "champion"]
    assert isinstance(player.scene, RouteMap)


@pytest.mark.parametrize(
    ("won", "recalled"),
    [(True, "You beat me in Naples"), (False, "I beat you in Naples"), (None, "without playing me")],
)
def test_the_rival_remembers_how_it_went(player, won, recalled):
    released_tour(player, stamps=4, visited=["london", "riverboat", "naples", "palace"], at="palace")
    tour = player.app.tour
    naples = tour.library.venue("naples")
    if won is not None:
        tour.settle(*decided(tour.setup(naples, naples.visitors[0]), won))
    open_map(player)
    arrive_at(player, "Klondike")
    assert recalled in " ".join(read_story(player)["rex"])


def test_the_rival_claims_his_match_before_the_champions_and_talks_it_over(player):
    released_tour(player, stamps=2, beaten=2)
    open_map(player)
    naples = travel(player, "Naples").venue
    go_to(player, naples.opponents[-1])
    player.press("Play Rex", "Deal me in")
    assert player.table.mode.sitters[1].name == "Rex Halloran"
    concede(player)
    player.press("Leave the table")
    assert read_story(player)["first-round"][0].startswith("I won!")
    go_to(player, naples.opponents[-1])
    assert player.scene.opponent is naples.opponents[-1]


@pytest.mark.parametrize("device", DEVICES)
def test_the_rival_can_be_put_off(player, device):
    released_tour(player, stamps=2, beaten=2)
    player.device = device
    open_map(player)
    assert sit_with(player, travel(player, "Naples").venue.opponents[-1]).mode.setup.opponent == "assunta"


@pytest.mark.parametrize("device", DEVICES)
def test_the_dowagers_puzzle_brings_the_turn_and_then_her_match(player, device):
    palace = released_tour(player, stamps=3, beaten=2)
    player.device, dowager = device, palace.opponents[-1]
    open_map(player)
    travel(player, "The Palace")
    assert not player.app.tour.will_play(palace, dowager)
    solve_puzzle(player, dowager)
    assert list(read_story(player)) == ["turn"]
    assert player.scene.speech.words == dowager.invite
    assert sit_with(player, dowager).mode.setup.opponent == "dowager"


def test_a_puzzle_that_is_lost_opens_nothing(player):
    palace = released_tour(player, stamps=3, beaten=2)
    open_map(player)
    room = travel(player, "The Palace")
    go_to(player, palace.opponents[-1])
    player.press("Try the puzzle")
    player.await_turn()
    player.make("trail 2S")
    player.until(lambda: player.scene is not player.table)
    assert "loses the puzzle" in words_on(player).lower()
    player.table.close()
    assert player.scene is room
    assert not player.app.tour.will_play(palace, palace.opponents[-1])


@pytest.mark.parametrize("how", ["lost", "unfinished", "stamped"])
def test_a_tour_that_met_the_dowager_before_her_puzzle_is_not_locked_out(player, how):
    released_tour(player, stamps=4 if how == "stamped" else 3, beaten=2)
    tour = player.app.tour
    palace, kept = tour.library.venue("palace"), player.saves.progress("tour")
    dowager = palace.opponents[-1]
    if how == "lost":
        progress_has(player, standings={**kept["standings"], "palace/dowager": {"losses": 1, "last_match": "b"}})
    elif how == "unfinished":
        tour.mark_done(palace, dowager.challenge.after)
        record = Record.new(tour.setup(palace, dowager))
        player.saves.save(record, record.replay())
        player.saves.keep_progress("tour", kept)
    open_map(player)
    travel(player, "The Palace")
    go_to(player, dowager)
    assert isinstance(player.scene, ChallengeCard)


@pytest.mark.parametrize("device", DEVICES)
def test_a_thing_gives_up_its_keepsake_for_one_star(player, device):
    open_map(player)
    room, tour = travel(player, "London"), player.app.tour
    player.device, stand = device, room.venue.story.things[-1]
    for new in (True, False):
        go_to(player, stand)
        if device == "mouse":
            player.press("Look closer", "Take a look")
        else:
            player.key("return") if device == "keys" else player.pad("a")
        assert stand.hides.words in words_on(player)
        assert ("A star" in words_on(player), tour.stars_earned) == (new, 1)
        player.press("Put it in the passport")
    player.pad("start")
    player.press("Journal", stand.hides.title)
    assert stand.hides.words in words_on(player)


def test_a_thing_reacts_to_being_walked_up_to(player):
    open_map(player)
    room = travel(player, "London")
    counter = next(thing for thing in room.venue.story.things if thing.id == "counter")
    player.press("Skip")
    player.click(room.view.to_stage((counter.box.x + 80, counter.box.bottom + 170)))
    player.until(lambda: not room.walker.way)
    assert room.speech is None
    player.hold("up")
    player.until(lambda: room.speech, frames=40)
    assert room.speech.words == counter.lines[0]
    assert "rustle" in player.app.audio.heard


def heard_from_host(player):
    pages = []
    while player.scene.speech:
        pages.append(player.scene.speech.words)
        player.key("return")
    return pages


def test_a_host_skips_what_a_lesson_has_taught_but_tells_all_when_asked(player):
    player.saves.keep_progress("lessons", {"finished": ["building"]})
    open_map(player)
    host = travel(player, "London").venue.host
    assert heard_from_host(player) == [page for page in host.explains if not page.startswith("Or build")]
    go_to(player, host)
    assert heard_from_host(player) == list(host.explains)


def test_a_host_skips_what_earlier_stops_have_taught(player):
    released_tour(player, stamps=6, visited=[stop.id for stop in player.app.tour.library.stops[:6]])
    open_map(player)
    host = travel(player, "Venice").venue.host
    assert heard_from_host(player) == [host.explains[0], host.explains[-1]]


def test_the_chosen_face_is_in_scenes_on_the_map_and_in_the_room(player):
    player.saves.set_face(player.saves.profile.id, "chef")
    to_first_words(player)
    assert player.scene.speaker("you").portrait == portrait_of("chef")
    skip_story(player)
    player.app.draw()
    assert "chef.svg" in repr(player.app.canvas.commands)
    assert travel(player, "London").walker.drawing == marks.traveller("chef", "up-0")


@pytest.mark.parametrize("device", DEVICES)
def test_the_caravan_is_on_the_map(player, device):
    player.device = device
    open_map(player)
    player.press("Mrs Oddment")
    assert isinstance(player.scene, Pedlar)


def test_a_bought_home_game_is_offered_by_its_champion_and_in_the_rooms_menu(player):
    released_tour(player, stamps=1, bought={"home/london": 0})
    player.device = "keys"
    open_map(player)
    london = travel(player, "London").venue
    go_to(player, london.opponents[-1])
    assert player.scene.opponent is london.home_game
    player.key("escape", "p")
    player.press("Home game")
    assert player.scene.opponent is london.home_game


def test_a_makers_story_is_told_on_their_side_trip(player):
    tour = player.app.tour
    copy_starter(tour.library.trips_folder)
    (venue,) = open_map(player).trips
    player.press("Side trips", "My Venue")
    assert list(read_story(player)) == ["first-evening"]
    player.press("Map")
    for opponent in venue.opponents:
        tour.settle(*decided(tour.setup(venue, opponent), won=True))
    player.press("Side trips", "My Venue")
    assert isinstance(player.scene, StoryScreen)
    assert list(read_story(player)) == ["last-train"]
    go_to(player, venue.story.things[-1])
    player.press("Look closer", "Take a look")
    assert "A star" not in words_on(player)
    assert tour.progress.found == (venue.id,)
