"""What the review says: about the move in sight, and about the round."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.engine import Move, check
from game.engine.position import Kind, cards_in
from game.play import words
from game.play.review import GRADE_NAMES, Analysis, Grade, cost_words
from game.scenes.review.timeline import COLOURS, draw_grade
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.ornaments import panel, rounded, side_mark, suit
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, SLATE

VERDICT = FRect(716, 652, 572, 128)
_TALLER = FRect(716, 620, 572, 160)  # for larger text, where the table leaves room
SUMMARY = FRect(1304, 704, 272, 160)


def verdict(analysis: Analysis, step: int, names: Sequence[str], side_names: Sequence[str]) -> tuple[str, str, str]:
    """A heading, a note beside it, and a few sentences."""
    turns = analysis.replay.turns
    if step == len(turns):
        return _ending(analysis, side_names)
    told, count = f"{words.told(names[turns[step].seat], turns[step])}.", f"Move {step + 1} of {len(turns)}"
    if step not in analysis.steps:
        name = names[turns[step].seat]
        return "Your move" if name == "You" else f"{name}’s move", count, f"{told}\n{_outlook(analysis, step)}"
    if not (grade := analysis.grade(step)):
        return "Master is looking…", count, told
    appraisal = analysis.appraisals[step]
    if grade is Grade.BEST:
        return GRADE_NAMES[grade], count, f"{told}\n{appraisal.reason}"
    # A build's reason begins by naming the build, which has just been said.
    better = f"Master would {_would(appraisal.best)}"
    reason = appraisal.reason.removeprefix(f"Builds {appraisal.best.value}")
    advice = better + reason if reason.startswith((":", ",")) else f"{better}. {appraisal.reason}"
    return GRADE_NAMES[grade], cost_words(appraisal), f"{told}\n{advice}"


def draw_verdict(canvas: Canvas, analysis: Analysis, step: int, said: tuple[str, str, str], crowded: bool) -> None:
    box = _TALLER if canvas.options.text_scale > 1 and not crowded else VERDICT
    grade, replay = analysis.grade(step), analysis.replay
    heading, note, text = said
    colour, at = COLOURS[grade] if grade else LIGHT_BRASS, (box.x + 34, box.y + 27)
    panel(canvas, box, "plain", COLOURS[grade] if grade else BRASS)
    if step in analysis.steps:
        draw_grade(canvas, grade, at, 30)
    elif step < len(replay.turns):
        side_mark(canvas, replay.record.setup.rules.side_of(replay.turns[step].seat), at, 20)
    else:
        suit(canvas, "D", at, 24, GOLD)
    width = canvas.text(heading, (box.x + 58, at[1]), 26, colour, Font.DISPLAY, "left", width=320)
    canvas.text(note, (box.right - 20, at[1]), 18, MUTED, Font.BODY, "right", width=box.width - width - 94)
    first, _, rest = text.partition("\n")
    canvas.text(first, (box.x + 20, box.y + 59), 20, CREAM, align="left", width=box.width - 40)
    canvas.paragraph(rest, (box.x + 20, box.y + 73, box.width - 40, box.height - 79), 18, LIGHT_BRASS)


def draw_summary(canvas: Canvas, analysis: Analysis) -> None:
    """The progress bar, and afterwards the frame of the costliest moves."""
    box, done, moves = SUMMARY, len(analysis.appraisals), len(analysis.steps)
    panel(canvas, box, "plain")
    heading = "Analysing" if not analysis.done else "Costliest moves" if analysis.costliest() else "No mistakes"
    canvas.text(heading.upper(), (box.centerx, box.y + 20), 15, BRASS, tracking=2, width=box.width - 30)
    if not analysis.done:
        bar = FRect(box.x + 24, box.y + 58, box.width - 48, 18)
        rounded(canvas, bar, 9, SLATE)
        rounded(canvas, (bar.x, bar.y, 18 + (bar.width - 18) * done / moves, bar.height), 9, GOLD)
        canvas.text(f"{done} of {moves} moves", (box.centerx, box.y + 102), 21, width=bar.width)
        canvas.text("Look round meanwhile", (box.centerx, box.y + 132), 17, MUTED, Font.BODY, width=bar.width)
    elif not analysis.costliest():
        draw_grade(canvas, Grade.BEST if moves else None, (box.centerx, box.y + 74), 64)
        praise = "Master finds no fault" if moves else "No move was made"
        canvas.text(praise, (box.centerx, box.y + 132), 18, CREAM, Font.BODY, width=box.width - 30)


def _outlook(analysis: Analysis, step: int) -> str:
    """Of a move that is not graded."""
    turn, now = analysis.replay.turns[step], analysis.replay.matches[step].round
    if turn.move.kind is Kind.TRAIL:
        return f"That leaves {words.counted(len(cards_in(now.table)) + 1, 'card')} on the table."
    promise = words.promise(now.rules, turn.move, check(now.position, turn.move)).removesuffix("!")
    return f"That wins {promise}." if turn.move.kind is Kind.TAKE else f"That makes a {promise.lower()}."


def _ending(analysis: Analysis, side_names: Sequence[str]) -> tuple[str, str, str]:
    match = analysis.replay.matches[-1]
    if match.in_round:
        heading, score = "Conceded", "The round went no further."
    else:
        points = zip(side_names, match.results[-1].points, strict=True)
        heading, score = "The round is over", ",  ".join(f"{name} {each}" for name, each in points)
    if not analysis.done or not analysis.steps:
        return heading, "", score
    grades = Counter(map(analysis.grade, analysis.steps))
    best, sound = grades[Grade.BEST], grades[Grade.SOUND]
    worse = len(analysis.steps) - best - sound
    tally = f"{best} matched Master, {sound} {'was' if sound == 1 else 'were'} sound, {worse} cost points"
    return heading, "", f"{score}\nOf {words.counted(len(analysis.steps), 'move')}, {tally}."


def _would(move: Move) -> str:
    if move.kind is Kind.TRAIL:
        return f"trail {move.card.name}"
    targets = words.named(move.targets)
    if move.kind is Kind.BUILD:
        return f"build {move.value} with {move.card.name} on {targets}"
    # The reason counts the played card too, so a count here would seem to contradict it.
    return f"take with {move.card.name}" if targets.endswith("cards") else f"take {targets} with {move.card.name}"
