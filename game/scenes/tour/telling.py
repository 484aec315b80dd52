"""When scenes are told. Each function says whether it has opened a screen."""

from collections.abc import Sequence

from game.play.tour import story
from game.play.tour.story import Episode
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Question
from game.scenes.tour.story import StoryScreen
from game.text import Message, counted
from game.venues.story import StoryMoment
from game.venues.venue import Venue


def tell_opening(app: GameApp) -> bool:
    """A tour that set out before there was a story is offered all that it has passed instead."""
    tour = app.tour
    opening = story.at_moment(tour.library.venue(tour.library.stops[0].id), StoryMoment.OPENING)
    if all(tour.has_done(each.venue, each.deed) for each in opening):
        return False
    if any(stop.id in (*tour.progress.visited, *tour.progress.stamps) for stop in tour.library.stops):
        app.stack.push(StorySoFar(app, [each for one in story.known_venues(tour) for each in story.passed(tour, one)]))
    else:
        app.stack.push(StoryScreen(app, opening))
    return True


def tell_scenes(app: GameApp, venue: Venue) -> bool:
    if episodes := story.due(app.tour, venue):
        app.stack.push(StoryScreen(app, episodes))
    return bool(episodes)


class StorySoFar(Question):
    def __init__(self, app: GameApp, episodes: Sequence[Episode]) -> None:
        self._episodes = episodes
        words = counted(
            "The Grand Tour has a story, and you have already passed {n} scene. Your passport keeps it for you.",
            "The Grand Tour has a story, and you have already passed {n} scenes. Your passport keeps them for you.",
            len(episodes),
        )
        read = Message("Read now"), lambda: app.stack.push(StoryScreen(app, episodes))
        super().__init__(app, Message("The story so far"), words, (read, (Message("Later"), None)))

    def close(self) -> None:
        """It is offered once, whatever the answer."""
        for episode in self._episodes:
            self.app.tour.mark_done(episode.venue, episode.deed)
        super().close()
