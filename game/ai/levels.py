"""Who the computer can be: five levels, and the styles that go on top of them."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.text import Message, Text

YARDSTICKS = ("greedy", "random")
MASTER = 5


@dataclass(frozen=True)
class Level:
    number: int
    name: Text
    person: Text
    blurb: Text
    face: str = ""  # the id of the portrait and the voice


@dataclass(frozen=True)
class Style:
    title: Text
    blurb: Text


_BLURBS = (
    Message("Still learning. Overlooks the longer sums and the dangers."),
    Message("Takes what is there, and sometimes builds."),
    Message("Builds, guards the prizes and remembers some of the cards."),
    Message("Counts every card and weighs your reply."),
    Message("Thinks to the end of the deal, and plays the ending perfectly."),
)
LEVELS: Mapping[int, Level] = {
    1: Level(1, Message("Novice"), Message("Pip"), _BLURBS[0], "pip"),
    2: Level(2, Message("Casual"), Message("Mabel"), _BLURBS[1], "mabel"),
    3: Level(3, Message("Regular"), Message("Otis"), _BLURBS[2], "otis"),
    4: Level(4, Message("Expert"), Message("Vera"), _BLURBS[3], "vera"),
    5: Level(5, Message("Master"), Message("Augustin"), _BLURBS[4], "augustin"),
}

STYLES: Mapping[str, Style] = {
    "builder": Style(Message("Builder"), Message("Would rather build than take at once.")),
    "build-thief": Style(Message("Build thief"), Message("Takes or raises your builds at every chance.")),
    "sweeper": Style(Message("Sweeper"), Message("Keeps the table small and lives for a sweep.")),
    "prize-hunter": Style(Message("Prize hunter"), Message("Goes after the cards that score, and lets the rest go.")),
    "cautious": Style(Message("Cautious"), Message("Seldom risks a build, and hates to leave a sweep.")),
    "reckless": Style(Message("Reckless"), Message("Plays as if you held nothing at all.")),
    "forgetful": Style(Message("Forgetful"), Message("Loses track of which cards have gone.")),
}

_WITHOUT_BUILDS: Mapping[int | str, Text] = {
    2: Message("Takes what is there, but misses some of the longer sums."),
    3: Message("Guards the prizes and remembers most of the cards."),
    "builder": Message("Lays a card down, meaning to take it next turn."),
    "build-thief": Message("Leaves nothing lying for you to come back for."),
    "cautious": Message("Hates to leave a table that you could clear."),
}


def blurb_of(level: int, style: str, has_builds: bool) -> Text:
    """How it plays in a game with builds, or in one without."""
    usual = STYLES[style].blurb if style else LEVELS[level].blurb
    return usual if has_builds else _WITHOUT_BUILDS.get(style or level, usual)
