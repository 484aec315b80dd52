"""Straight to a tour match, with the way there already won."""

from game.play.record import Record
from game.scenes.common.routes import ToMatch
from game.scenes.table.scene import TableScene
from game.scenes.table.score_sheet import ScoreSheet
from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.mode import TourMode
from game.scenes.tour.result import TourResult
from tests.play.touring import decided


def progress_has(player, **values):
    player.saves.keep_progress("tour", {**player.saves.progress("tour"), **values})


def won_up_to(player, venue_id, opponents=0):
    """Every stop before this one, and so many of its opponents. Returns the venue."""
    library, venue = player.app.tour.library, player.app.tour.library.venue(venue_id)
    ids = [stop.id for stop in library.stops]
    stamps = ids[: ids.index(venue_id)] if venue_id in ids else []
    standings = {f"{venue_id}/{each.id}": {"wins": 1, "last_match": "old"} for each in venue.opponents[:opponents]}
    stamps += [venue_id] * (opponents == len(venue.opponents))
    progress_has(player, stamps=stamps, standings=standings, visited=[venue_id])
    return venue


def open_card(player, venue, opponent):
    player.app.stack.push(ChallengeCard(player.app, venue, opponent, lambda record: player.app.go(ToMatch(record))))
    player.step()
    player.pause()


def sit_down(player, venue, opponent, seed=1):
    player.app.go(ToMatch(Record.new(player.app.tour.setup(venue, opponent), seed)))
    player.step()
    player.await_turn()
    return player.table


def beat(player, venue, opponent):
    """As far as the result screen."""
    record, match = decided(player.app.tour.setup(venue, opponent), won=True)
    mode = TourMode(player.app, record, venue, opponent)
    player.app.stack.push(TableScene(mode))
    mode.keep(record, match)
    player.until(lambda: isinstance(player.scene, ScoreSheet) and not player.scene.moving)
    player.press("See the result")
    player.until(lambda: isinstance(player.scene, TourResult))
    return player


def to_title(player):
    player.app.stack.pop(player.app.stack.scenes[1])
    player.step()


def take_lesson(player):
    mode = player.scene.mode
    while mode.attempt.step:
        player.until(lambda: not player.scene.picker.waiting)
        player.make(mode.attempt.step.move)
    player.until(lambda: not mode.picking)


def words_on(player):
    player.scene.lay_out(player.app.canvas)
    return " ".join(str(getattr(widget, "words", "")) for widget in player.scene.tree.walk())
