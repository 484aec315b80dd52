"""Who the computer can be: five levels, and the styles that go on top of them."""

from dataclasses import dataclass

YARDSTICKS = ("greedy", "random")
MASTER = 5


@dataclass(frozen=True)
class Level:
    number: int
    name: str
    person: str
    blurb: str

    @property
    def face(self) -> str:
        return self.person.lower()


@dataclass(frozen=True)
class Style:
    title: str
    blurb: str


LEVELS = {
    level.number: level
    for level in (
        Level(1, "Novice", "Pip", "Still learning. Overlooks the longer sums and the dangers."),
        Level(2, "Casual", "Mabel", "Takes what is there, and sometimes builds."),
        Level(3, "Regular", "Otis", "Builds, guards the prizes and remembers some of the cards."),
        Level(4, "Expert", "Vera", "Counts every card and weighs your reply."),
        Level(5, "Master", "Augustin", "Thinks to the end of the deal, and plays the ending perfectly."),
    )
}

STYLES = {
    "builder": Style("Builder", "Would rather build than take at once."),
    "build-thief": Style("Build thief", "Takes or raises your builds at every chance."),
    "sweeper": Style("Sweeper", "Keeps the table small and lives for a sweep."),
    "prize-hunter": Style("Prize hunter", "Goes after the cards that score, and lets the rest go."),
    "cautious": Style("Cautious", "Seldom risks a build, and hates to leave a sweep."),
    "reckless": Style("Reckless", "Plays as if you held nothing at all."),
    "forgetful": Style("Forgetful", "Loses track of which cards have gone."),
}
