"""What there is to chase: four medals, and the scores of the cast, which are not runs and are in no top ten."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from game.play.display_names import computer_name
from game.text import Message, Text


class Medal(StrEnum):
    """The least first."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    PLATINUM = "platinum"

    @property
    def score(self) -> int:
        return _MEDALS[self][0]

    @property
    def label(self) -> Text:
        return _MEDALS[self][1]


@dataclass(frozen=True)
class CastScore:
    face: str
    name: Text
    score: int


_MEDALS: Mapping[Medal, tuple[int, Text]] = {
    Medal.BRONZE: (10_000, Message("Bronze")),
    Medal.SILVER: (75_000, Message("Silver")),
    Medal.GOLD: (500_000, Message("Gold")),
    Medal.PLATINUM: (3_000_000, Message("Platinum")),
}

TARGETS = tuple(
    CastScore(face, computer_name(face, name), score)
    for face, name, score in (
        ("london/bess", "Bess", 1_000),
        ("riverboat/amos", "Amos", 2_500),
        ("naples/beppe", "Beppe", 4_500),
        ("palace/crumb", "Crumb", 7_500),
        ("klondike/lem", "Lem", 15_000),
        ("london/tilly", "Tilly Marsh", 24_000),
        ("lighthouse/jasper", "Jasper Nissen", 36_000),
        ("palace/fitz", "Lord Fitz", 55_000),
        ("venice/zanni", "Zanni", 110_000),
        ("naples/lucia", "Lucia Ferro", 170_000),
        ("riverboat/dupree", "Lucky Dupree", 250_000),
        ("london/okafor", "Dr Okafor", 360_000),
        ("klondike/mae", "Diamond Mae", 750_000),
        ("palace/dowager", "The Dowager", 1_100_000),
        ("venice/contessa", "La Contessa", 1_600_000),
        ("naples/nino", "Nino", 2_300_000),
    )
)
"""The lowest first."""


def medal_for(score: int) -> Medal | None:
    return next((medal for medal in reversed(Medal) if score >= medal.score), None)


def next_medal(score: int) -> Medal | None:
    return next((medal for medal in Medal if score < medal.score), None)


def passed(score: int) -> tuple[CastScore, ...]:
    """To draw level with someone is not to pass them."""
    return tuple(target for target in TARGETS if score > target.score)


def next_target(score: int) -> CastScore | None:
    return next((target for target in TARGETS if score <= target.score), None)
