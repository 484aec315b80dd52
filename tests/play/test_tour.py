"""A profile's way through the tour."""

import shutil
from dataclasses import replace

import pytest

from game.host.store import FileStore
from game.play.record import Occasion, Record, Seat
from game.play.save_store import SaveStore
from game.play.tour.belongings import own_finery
from game.play.tour.library import VenueLibrary
from game.play.tour.progress import Difficulty
from game.play.tour.seating import head_start_after, setup_for, terms
from game.play.tour.stars import FeatState, feat_progress
from game.play.tour.tour import TOPIC, Tour
from game.play.tour.wares import WareKind
from game.venues.loading import load_venue
from tests.play.touring import decided, play_out
from tests.venues.making import ada_has, make
from tests.venues.shipped import STOPS, load_once


@pytest.fixture
def saves(tmp_path):
    saves = SaveStore(FileStore(tmp_path))
    yield saves
    saves.close()


@pytest.fixture
def tour(saves):
    return Tour(VenueLibrary(load_once, saves.folder), saves)


def meet(tour, face):
    return tour.library.venue(face.rpartition("/")[0]), tour.library.opponent(face)


def play(tour, face, won=True):
    return tour.settle(*decided(tour.setup(*meet(tour, face)), won))


def test_the_whole_tour_opens_one_step_at_a_time_and_ends(tour):
    for number, stop in enumerate(STOPS):
        assert [tour.is_open(other) for other in STOPS] == [place <= number for place in range(7)]
        venue = tour.library.venue(stop)
        first, second, champion = venue.opponents
        assert play(tour, f"{stop}/{first.id}").champion_opened == (second if venue.knockout else None)
        if champion.challenge.after:
            tour.mark_done(venue, champion.challenge.after)
        assert not tour.will_play(venue, champion)
        assert play(tour, f"{stop}/{second.id}").champion_opened == champion
        assert not tour.complete
        result = play(tour, f"{stop}/{champion.id}")
        assert result.stamped
        assert (result.stop_opened, result.ending) == ((tour.furthest, False) if number < 6 else (None, True))
    assert tour.complete
    assert len(tour.guests()) == 21
    assert list(tour.progress.stamps) == STOPS
    assert not play(tour, "venice/contessa").ending


@pytest.mark.parametrize("face", ["london/okafor", "riverboat/dupree"])
def test_nobody_plays_out_of_turn(tour, face):
    with pytest.raises(ValueError, match="will not play yet"):
        tour.setup(*meet(tour, face))


def test_a_loss_costs_nothing_and_the_head_start_grows_until_a_win(tour):
    tilly = meet(tour, "london/tilly")
    play(tour, "london/tilly")
    stars, offers = tour.stars(*tilly), []
    for _ in range(3):
        assert not play(tour, "london/tilly", won=False).won
        offers.append(tour.head_start(*tilly))
    assert (offers, tour.stars(*tilly)) == ([1, 2, 3], stars)
    assert tour.setup(*tilly).start().scores == (0, 0)
    assert tour.setup(*tilly, take_head_start=True).start().scores == (3, 0)
    play(tour, "london/tilly")
    assert tour.head_start(*tilly) == 0


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_head_start_never_wins_by_itself(tour, difficulty):
    for stop in STOPS:
        for opponent in tour.library.venue(stop).matches:
            most = head_start_after(99, opponent.challenge, difficulty)
            assert 0 < head_start_after(1, opponent.challenge, difficulty) < most
            setup = setup_for(tour.library.venue(stop), opponent, Seat("You"), difficulty, most)
            assert most <= setup.start().scores[0] < setup.rules.target


def test_relaxed_gives_points_and_says_so(tour):
    venue, pym = meet(tour, "london/pym")
    tour.set_difficulty(Difficulty.RELAXED)
    assert tour.setup(venue, pym).start().scores == (6, 0)
    titles = [term.title for term in terms(venue, pym, difficulty=Difficulty.RELAXED)]
    assert titles == ["One round", "You start 3 up", "Relaxed: 3 points for you"]


def test_either_side_may_be_given_a_start(tour, saves):
    wins = {f"riverboat/{name}": {"wins": 1, "losing_run": 1} for name in ("dupree", "odette")}
    saves.keep_progress(TOPIC, {"stamps": ["london", "naples"], "standings": wins})
    assert tour.setup(*meet(tour, "palace/fitz")).start().scores == (0, 2)
    assert tour.setup(*meet(tour, "riverboat/dupree")).start().scores == (2, 0)
    assert tour.setup(*meet(tour, "riverboat/dupree"), take_head_start=True).start().scores == (4, 0)


def test_difficulty_moves_the_rivals_but_not_the_partner(tour, saves):
    wins = {f"palace/{name}": {"wins": 1} for name in ("fitz", "ilsabet")}
    saves.keep_progress(TOPIC, {"stamps": ["naples"], "standings": wins, "done": ["palace/final"]})
    levels = {}
    for difficulty in Difficulty:
        tour.set_difficulty(difficulty)
        seats = tour.setup(*meet(tour, "palace/dowager")).seats
        levels[difficulty] = [seat.level for seat in seats]
    assert [seat.face for seat in seats] == ["", "palace/dowager", "palace/ilsabet", "palace/fitz"]
    _, dowager, partner, fitz = zip(*levels.values(), strict=True)
    assert dowager[0] < dowager[1] < dowager[2]
    assert fitz[0] < fitz[1] < fitz[2]
    assert len(set(partner)) == 1


def test_twists_are_declared(tour):
    def titles(face):
        return [term.title for term in terms(*meet(tour, face))]

    assert titles("london/tilly") == ["One round"]
    assert titles("palace/dowager") == ["First to 11", "Partners", "Starts 1 up"]
    assert titles("riverboat/dupree") == ["One round", "You start 2 up"]
    assert titles("naples/assunta")[1] == "Three-handed"
    assert titles("lighthouse/hinnerk")[-1] == "No jokers"


def three_star_match(tour):
    venue, tilly = meet(tour, "london/tilly")
    for seed in range(200):
        record, match, _ = play_out(tour.setup(venue, tilly), seed, [("greedy", ""), ("random", "")])
        if match.winner == 0 and {feat.state for feat in feat_progress(tilly.challenge, record)} == {FeatState.DONE}:
            return record, match
    raise AssertionError("no such match")


@pytest.mark.parametrize(
    ("change", "stars"),
    [
        ({}, (True, True, True)),
        ({"hints": 1}, (True, False, False)),
        ({"undos": 1}, (True, False, False)),
        ({"conceded": 0}, (False, False, False)),
    ],
)
def test_feats_need_a_clean_win(tour, change, stars):
    record, match = three_star_match(tour)
    assert tour.settle(replace(record, **change), match).stars == stars


def test_stars_once_earned_stay(tour):
    record, match = three_star_match(tour)
    tour.settle(record, match)
    assert tour.settle(replace(record, id="another", hints=1), match).stars == (True, True, True)


@pytest.mark.parametrize("replaced", [1, 2])
def test_a_star_outlives_its_feat_and_counts_once(tour, saves, replaced):
    london, tilly = meet(tour, "london/tilly")
    saves.keep_progress(TOPIC, {"standings": {"london/tilly": {"wins": 1, "feats": ["old", "older"][:replaced]}}})
    assert tour.stars(london, tilly) == (True, True, replaced == 2)
    tour.settle(*three_star_match(tour))
    assert tour.stars_earned == 3
    assert set(tour.standing(london, tilly).feats) == {feat.kind for feat in tilly.challenge.feats}


@pytest.mark.parametrize("saved_first", [False, True])
def test_a_match_counts_once_and_survives_a_restart(tour, saves, saved_first):
    tilly = meet(tour, "london/tilly")
    record, match = decided(tour.setup(*tilly), won=True)
    if saved_first:
        saves.save(record, match)
    tour.settle(record, match)
    tour.settle(record, match)
    saves.close()
    again = SaveStore(FileStore(saves.folder))
    standing = Tour(tour.library, again).standing(*tilly)
    again.close()
    assert (standing.wins, standing.best_margin) == (1, match.scores[0] - match.scores[1])


def test_only_decided_tour_matches_count(tour):
    setup = tour.setup(*meet(tour, "london/tilly"))
    assert tour.settle(Record.new(setup), setup.start()) is None
    assert tour.settle(*decided(replace(setup, occasion=Occasion.QUICK), won=True)) is None
    assert not tour.guests()


def test_each_profile_has_its_own_tour(tour, saves):
    first = saves.profile.id
    play(tour, "london/tilly")
    saves.switch(saves.add_profile("Bea").id)
    assert not tour.guests()
    saves.switch(first)
    assert [seat.name for seat in tour.guests()] == ["Tilly Marsh"]


def test_spending_never_lowers_the_stars_earned(tour, saves):
    saves.keep_progress(TOPIC, {"standings": {"london/tilly": {"wins": 1}}, "found": ["london"]})
    tour.buy("face/fox", 2)
    with pytest.raises(ValueError, match="costs too much"):
        tour.buy("face/ghost", 1)
    assert (tour.stars_earned, tour.stars_to_spend) == (2, 0)


def test_a_damaged_value_costs_only_itself(tour, saves):
    standings = {"london/tilly": {"wins": 2, "feats": 7, "losing_run": -4}, "london/pym": "?"}
    saves.keep_progress(TOPIC, {"difficulty": [], "stamps": ["london"], "standings": standings, "newer": 1})
    assert tour.enter(tour.library.venue("london"))
    assert not tour.enter(tour.library.venue("london"))
    tilly = meet(tour, "london/tilly")
    assert (tour.furthest.id, tour.stars(*tilly), tour.head_start(*tilly)) == ("riverboat", (True, False, False), 0)
    assert saves.progress(TOPIC)["newer"] == 1


def test_listing_the_stops_reads_no_map(tmp_path):
    read = []
    library = VenueLibrary(lambda *given: read.append(given), tmp_path)
    assert (len(library.stops), library.side_trips(), read) == (7, [], [])


def test_a_side_trip_is_played_and_keeps_its_progress_while_it_is_broken_or_away(saves):
    tour = Tour(VenueLibrary(load_venue, saves.folder), saves)
    folder = make(tour.library.trips_folder / "london")
    play(tour, "trip:london/ada")
    result = play(tour, "trip:london/zoë")
    assert (result.stamped, result.stop_opened, result.ending, tour.furthest.id) == (True, None, False, "london")

    make(folder, ada_has(level=0))
    tour.library.look_again()
    assert (tour.library.side_trips(), tour.guests(), own_finery(tour, WareKind.CLOTH)) == ([], [], [])
    (notice,) = tour.library.notices()
    assert notice.startswith("The venue “london” was skipped. room.tmx: object 3 'ada': level must be")

    shutil.rmtree(folder)
    tour.library.look_again()
    play(tour, "london/tilly")

    make(folder, ('id="3"', 'id="33"'))
    tour.library.look_again()
    assert [seat.face for seat in tour.guests()] == ["trip:london/ada", "trip:london/zoë", "london/tilly"]
