"""What has to be done to unlock a charm or a trunk."""

from game.play.train.history import TrainHistory
from game.text import BLANK, Message, Text, counted, joined


def _deed_text(deed: str, n: int) -> Text:
    return {
        "runs": counted("Finish a run.", "Finish {n} runs.", n),
        "wins": counted("Win a run.", "Win {n} runs.", n),
        "carriage": counted("Reach carriage {n}.", "Reach carriage {n}.", n),
        "stars": counted("Earn a star on the Grand Tour.", "Earn {n} stars on the Grand Tour.", n),
        "builds": counted("Take a build on the train.", "Take {n} builds on the train.", n),
        "sweeps": counted("Make a sweep on the train.", "Make {n} sweeps on the train.", n),
        "spades": counted("Take a spade on the train.", "Take {n} spades on the train.", n),
        "long-sums": counted("Take a sum of three or more cards.", "Take {n} sums of three or more cards.", n),
        "pairs": counted("Take a pair on the train.", "Take {n} pairs on the train.", n),
        "prizes": counted("Take a prize on the train.", "Take {n} prizes on the train.", n),
    }[deed]


def need_text(needs: tuple[str, int], history: TrainHistory, stars: int) -> Text:
    """With how much of it has been done."""
    deed, wanted = needs
    so_far = Message("So far: {done}.", done=done) if (done := history.done(deed, stars)) else BLANK
    return joined(" ", (_deed_text(deed, wanted), so_far))
