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
    label: Text  # their name
    score: int


_MEDALS: Mapping[Medal, tuple[int, Text]] = {
    Medal.BRONZE: (10_000, Message("Bronze")),
    Medal.SILVER: (100_000, Message("Silver")),
    Medal.GOLD: (1_000_000, Message("Gold")),
    Medal.PLATINUM: (10_000_000, Message("Platinum")),
}

TARGETS = tuple(
    CastScore(face, computer_name(face, name), score)
    for face, name, score in (
        ("london/bess", "Bess", 1_500),
        ("riverboat/amos", "Amos", 2_500),
        ("naples/beppe", "Beppe", 4_000),
        ("palace/crumb", "Crumb", 6_500),
        ("klondike/lem", "Lem", 16_000),
        ("london/tilly", "Tilly Marsh", 25_000),
        ("lighthouse/jasper", "Jasper Nissen", 40_000),
        ("palace/fitz", "Lord Fitz", 65_000),
        ("venice/zanni", "Zanni", 160_000),
        ("naples/lucia", "Lucia Ferro", 250_000),
        ("riverboat/dupree", "Lucky Dupree", 400_000),
        ("london/okafor", "Dr Okafor", 650_000),
        ("klondike/mae", "Diamond Mae", 1_600_000),
        ("palace/dowager", "The Dowager", 2_500_000),
        ("venice/contessa", "La Contessa", 4_000_000),
        ("naples/nino", "Nino", 6_500_000),
    )
)
"""The lowest first."""

Rung = CastScore | Medal

_RUNGS: tuple[Rung, ...] = (*TARGETS, *Medal)
LADDER = tuple(sorted(_RUNGS, key=lambda rung: rung.score))


def reached(rung: Rung, score: int) -> bool:
    """To draw level wins a medal, but passes nobody."""
    return score >= rung.score if isinstance(rung, Medal) else score > rung.score


def next_rung(score: int) -> Rung | None:
    return next((rung for rung in LADDER if not reached(rung, score)), None)


def medal_for(score: int) -> Medal | None:
    return next((medal for medal in reversed(Medal) if reached(medal, score)), None)


def passed(score: int) -> tuple[CastScore, ...]:
    return tuple(target for target in TARGETS if reached(target, score))
