import re

import pygame
import pytest

from game.engine import Card, Move, Rules
from game.engine.games import GAMES
from game.play.lessons import progress
from game.play.lessons.lesson import Technique
from game.play.lessons.loading import load_lessons
from game.play.sensible import plain_move
from game.scenes.learn import lessons
from game.scenes.learn.first_match import FirstMatchMode
from game.scenes.learn.lesson_mode import LessonMode
from game.scenes.learn.lessons import Lessons, Welcome, offer_lessons
from game.scenes.learn.menu import Learn
from game.scenes.puzzles.contents import Puzzles
from game.scenes.review.recent import RecentMatches
from game.scenes.rules.book import RuleBook
from game.scenes.table.scene import TableScene
from game.scenes.table.score_sheet import ScoreSheet
from game.ui.cards import face_of
from tests.engine.new_game import HEARTS
from tests.gallery.learn import read
from tests.player import Player

DEVICES = ("mouse", "keys", "pad")
LESSONS = load_lessons()[0]
COUNTS = {"scoring": (10, 1), "swedish": (7, 4)}
WORDS_A_SECOND = 180 / 60
SECONDS_A_PRESS = 1.5


def enter(player, *labels, device="mouse"):
    player.device = device
    player.app.stack.push(Learn(player.app))
    player.press(*labels)
    player.step(3)
    return player.scene


def play_course(player):
    """From a lesson to the end of its course. Returns what was said, and how many presses it took at the least."""
    said, presses = [], 0
    while isinstance(getattr(room := player.scene, "mode", None), LessonMode):
        while step := room.mode.attempt.step:
            player.until(lambda: not room.picker.waiting)
            assert room.mode.speech == step.say
            said.append(f"{room.mode.speech} {room.mode.instruction}")
            presses += 1 + (step.move != plain_move(room.picker.selection.of_card(step.move.card).moves))
            presses += (1 + len(step.move.targets)) * (step.how is Technique.PICK)
            player.make(step.move)
            assert room.mode.attempt.step is not step
        player.until(lambda: not room.mode.picking or player.scene is not room)
        if isinstance(player.scene, ScoreSheet):
            player.until(lambda: not player.scene.moving)
            assert player.scene.score.points == COUNTS[room.mode.attempt.lesson.id]
            player.press("Go on")
            player.until(lambda: not room.mode.picking)
        said.append(f"{room.mode.speech} {room.mode.instruction}")
        presses += 1
        player.press(room.focus.controls[0])
    return said, presses


@pytest.mark.parametrize("device", DEVICES)
def test_the_learn_page_leads_everywhere_and_back(player, device):
    page = enter(player, device=device)
    for label, scene in {
        "Lessons": Lessons,
        "Rule book": RuleBook,
        "Puzzles": Puzzles,
        "Review": RecentMatches,
    }.items():
        player.press(label)
        assert isinstance(player.scene, scene)
        player.press("Back")
        assert player.scene is page


@pytest.mark.parametrize("device", DEVICES)
def test_every_lesson_is_played_through_the_table(player, device):
    enter(player, "Lessons", "Matching", device=device)
    play_course(player)
    assert isinstance(player.scene.mode, FirstMatchMode)
    player.scene.back()
    player.press("Back to the lessons")
    assert player.scene.focus.current.label == "First match"
    player.press("Draw")
    play_course(player)
    assert progress.finished(player.saves) == {lesson.id for lesson in LESSONS}
    assert [tile.label for tile in player.scene.focus.controls[:-1] if not tile.done] == ["First match", "On to London"]
    assert player.saves.unfinished() == list(player.saves.each_recent()) == []


def test_the_basics_fit_in_five_minutes_with_nothing_hurried(tmp_path):
    with Player(tmp_path / "slow") as player:
        enter(player, "Lessons", "Matching")
        start = player.app.clock
        said, presses = play_course(player)
        assert len(said) == 24
        reading = len(" ".join(said).split()) / WORDS_A_SECOND
        seconds = player.app.clock - start + reading + presses * SECONDS_A_PRESS
        assert seconds < 300, seconds


@pytest.mark.parametrize("device", DEVICES)
def test_a_wrong_move_gets_its_reason_and_another_try(player, device):
    room = enter(player, "Lessons", "Trailing", device=device)
    before = room.tabletop.shown_round.position(0)
    assert room.mode.pointed_at is None
    player.make("trail TD")
    assert "Big Cassino" in room.tabletop.note
    assert room.mode.pointed_at == "JH"
    player.make("build 9 2S 7D")
    assert room.tabletop.note == "You need another 9 in your hand to build 9"
    assert (room.tabletop.shown_round.position(0), room.mode.speech) == (before, room.mode.attempt.step.say)
    assert not progress.finished(player.saves)
    player.key("escape")
    player.make("trail JH")
    player.until(lambda: not room.mode.picking)
    assert progress.finished(player.saves) == {"trailing"}
    player.press("Again")
    player.step(3)
    assert player.scene.tabletop.shown_round.position(0) == before


def test_the_arrow_leads_through_the_first_move(player):
    room = enter(player, "Lessons", "Matching")
    player.pick("4D")
    for target in ("4D", "7H"):
        assert room.mode.pointed_at == target
        player.click(room.focus.find(target).rect.center)
    assert room.mode.attempt.steps_done == 1


def test_the_first_lesson_tells_the_aim(player):
    said = enter(player, "Lessons", "Matching").mode.speech
    assert said.startswith("The aim is to capture cards")
    assert str(Rules.of("classic").target) in said


def at_step(player, lesson, place, device):
    """With the device in hand, and nothing chosen."""
    player.app.stack.push(room := TableScene(LessonMode(player.app, lesson, LESSONS)))
    player.device = device
    for step in lesson.steps[:place]:
        player.await_turn()
        player.make(step.move)
    player.await_turn()
    take_up(player)
    return room


def take_up(player):
    if player.device == "mouse":
        player.hover((20, 880))
    else:
        (player.key if player.device == "keys" else player.pad)("left")
    player.step(2)


def obey(player, told, move):
    """Do just what the words say, with the cards, chips and keys that they name."""
    room, mouse = player.scene, player.device == "mouse"
    names = {card.name: card for card in room.director.match.rules.pack}
    named = re.findall(r"\w+[♠♥♦♣]|“[^”]+”|\b(?:Enter|Space|RB|[ABTXY])\b(?![♠♥♦♣])", told)
    cards = [names[each] for each in named if each in names] or [move.card]
    chips = [each.strip("“”") for each in named if each.startswith("“")]
    keys = [each.lower().replace("enter", "return") for each in named if each not in names and each[0] != "“"]
    tap = player.pad if player.device == "pad" else player.key
    if told.startswith("Drag"):
        player.drag(
            cards[0], player.place_of(cards[1]) if cards[1:] else room.tabletop.cards.grid.frame.move(30, 0).midleft
        )
    else:
        player.pick(*cards)
    for label in chips:
        player.pause()
        if mouse:
            player.press(label)
            continue
        tap("up")
        tap(*["right"] * (room.focus.current.label != label))
        assert room.focus.current.label == label
    tap(*keys[-1:])
    if told.endswith("Then confirm it."):
        assert room.mode.attempt.step.move == move
        player.pause()
        player.press(room.focus.find(move))


@pytest.mark.parametrize("confirming", [False, True])
@pytest.mark.parametrize("device", DEVICES)
def test_doing_as_she_says_makes_the_move(player, device, confirming):
    player.app.change_settings(confirm_moves=confirming)
    taught = [(lesson, place, step) for lesson in LESSONS for place, step in enumerate(lesson.steps) if step.how]
    assert {step.how for *_, step in taught} == set(Technique)
    for lesson, place, step in taught:
        room = at_step(player, lesson, place, device)
        told = room.mode.instruction
        assert bool(re.search("click|drag", told.lower())) == (device == "mouse")
        obey(player, told, step.move)
        assert room.mode.attempt.steps_done == place + 1, told
        room.close()


def test_only_her_instructions_name_a_control():
    for lesson in LESSONS:
        for said in (
            lesson.done,
            *(text for step in lesson.steps for text in (step.say, step.why, *step.slips.values())),
        ):
            assert not re.search(r"(?i:click|press|drag|button)|[a-z,] (Take|Build|Trail)\b", said)


@pytest.mark.parametrize(("device", "named"), [("mouse", "right-click"), ("keys", " Z "), ("pad", " LT ")])
def test_she_tells_how_to_take_a_slip_back(player, device, named):
    room = enter(player, "Lessons", "Both at once", device=device)
    player.make(room.mode.attempt.step.move)
    player.until(lambda: not room.mode.picking)
    assert named in room.mode.instruction


@pytest.mark.parametrize("device", DEVICES)
def test_the_arrow_leads_to_every_steps_move_and_keeps_off_other_chips(player, device):
    for lesson in {"mouse": LESSONS, "keys": LESSONS[::2], "pad": LESSONS[1::2]}[device]:  # those two steer alike
        room = at_step(player, lesson, 0, device)
        for place, step in enumerate(lesson.steps):
            player.await_turn()
            take_up(player)
            hand = room.picker.selection.position.hand
            room.mode.consider(Move.take(hand[0], ()))  # a mistake brings up the arrow
            for _ in range(6):
                player.step(2)
                player.pause()
                if room.mode.attempt.step is not step:
                    break
                room.lay_out(player.app.canvas)
                target, box = room.focus.find(room.mode.pointed_at), pygame.FRect(0, 0, 40, 40)
                box.center = room.mode.arrow[0]
                assert box.inflate(8, 8).colliderect(target.rect)
                others = [room.focus.find(move) for move in room.picker.chips if move != target.identity]
                assert not any(box.inflate(-2, -2).colliderect(chip.rect) for chip in others if chip)
                if device != "mouse" and target.identity in hand and room.focus.identity != target.identity:
                    player.pick(target.identity)
                else:
                    player._reach(target)
                    if device != "mouse":
                        player._tap("space", "a")
            assert room.mode.attempt.steps_done == place + 1, (lesson.id, place)
        room.close()


def test_after_a_refused_drag_the_arrow_is_on_the_card_to_play_and_clear_of_the_refusal(player):
    room = enter(player, "Lessons", "Building")
    player.drag("3H", player.place_of("KD"))
    player.wait(1)
    refusal = next(each for each in room.tree.walk() if getattr(each, "words", None) == room.tabletop.note != "")
    assert room.mode.pointed_at == "3H"
    assert room.focus.find("3H").rect.collidepoint(room.mode.arrow[0])
    assert not refusal.rect.inflate(60, 60).collidepoint(room.mode.arrow[0])


def test_a_hint_picks_the_cards_even_during_the_deal(tmp_path):
    with Player(tmp_path / "slow") as player:
        room = enter(player, "Lessons", "Both at once")
        assert room.animator.busy
        player.key("h", "return")
        assert room.mode.attempt.step is None


@pytest.mark.parametrize("leave", [("key", "escape"), ("pad", "b"), ("pad", "start"), ("click", (1530, 46))])
def test_a_lesson_can_be_left_at_once(player, leave):
    enter(player, "Lessons", "Building")
    getattr(player, leave[0])(leave[1])
    assert isinstance(player.scene, Lessons)
    assert not progress.finished(player.saves)


@pytest.mark.parametrize("answer", [("key", "escape"), ("pad", "b"), ("press", "Skip"), ("key", "return")])
def test_the_lessons_are_offered_once_ever(player, answer):
    app = player.app
    app.saves.keep_shared("welcome", {"offered": "perhaps"})
    title = player.scene
    offer_lessons(app)
    assert isinstance(player.scene, Welcome)
    getattr(player, answer[0])(answer[1])
    if answer[1] == "return":
        assert player.scene.mode.attempt.lesson.id == "matching"
        player.key("escape", "escape")
    app.saves.switch(app.saves.add_profile("Ann").id)
    offer_lessons(app)
    assert player.scene is title
    assert app.saves.shared("welcome") == {"offered": True}


def test_with_every_lesson_damaged_the_page_says_why(player, tmp_path, monkeypatch):
    (tmp_path / "1-torn.toml").write_text("title =", "utf-8")
    monkeypatch.setattr(lessons, "load_lessons", lambda: load_lessons(tmp_path))
    told = []
    monkeypatch.setattr(player.app.notices, "tell", told.append)
    player.app.stack.push(Welcome(player.app))
    player.press("Teach me")
    player.screenshot()
    assert [widget.label for widget in player.scene.focus.controls] == ["Back"]
    assert "1-torn.toml: it is not readable TOML" in told[0]


@pytest.mark.parametrize("device", DEVICES)
def test_the_rules_card_leads_to_the_book_of_the_rules_in_force(player, device):
    rules = Rules.of("royal", ace_high=True, target=11)
    player.device = device
    player.sit(rules)
    player.click(player.widget("Rules").rect.center)
    card = player.scene
    player.press("Rule book", "Scoring")
    book = player.scene
    assert (book.rules, book.chapters[book.page].title) == (rules, "Scoring")
    for title, wanted in (("Escoba", Rules.of("escoba")), ("Royal", rules)):
        do, what = {"mouse": (player.press, "All games"), "keys": (player.key, "l"), "pad": (player.pad, "back")}[
            device
        ]
        do(what)
        player.press(title)
        assert (player.scene, book.rules, book.chapters[book.page].title) == (book, wanted, "Scoring")
    player.press("Back")
    assert player.scene is card


def test_arrows_and_the_wheel_turn_the_pages_and_change_the_game(player):
    book = enter(player, "Rule book")
    player.key("down", "down")
    assert book.page == 2
    player.key("left", "left", "left")
    assert book.rules == Rules.of("dithmarschen")
    player.key("left")
    assert (book.rules, book.chapters[book.page].passages[1].heading) == (Rules.of("zwicker"), "One at a time")
    player.post(pygame.MOUSEWHEEL, x=0, y=-1)
    assert book.page == 3
    player.post(pygame.MOUSEWHEEL, x=0, y=30)
    assert book.page == 0


@pytest.mark.parametrize("game", ["classic", "dithmarschen", "scopone"])
def test_each_page_of_the_book_is_drawn_and_differs(player, game):
    player.app.stack.push(book := RuleBook(player.app, Rules.of(game)))
    pages = set()
    for chapter in book.chapters:
        read(player, chapter.title)
        pages.add(pygame.image.tobytes(player.screenshot().subsurface(210, 320, 700, 180), "RGB"))
    assert len(pages) == len(book.chapters)


def test_the_book_lists_every_game_on_offer(tmp_path):
    with Player(tmp_path / "more", games={**GAMES, HEARTS.name: HEARTS}) as player:
        book = enter(player, "Rule book", "Advice")
        player.key("left")
        assert book.rules == Rules.of(HEARTS)
        assert [each.label for each in book.focus.controls if getattr(each, "chosen", False)] == ["Advice"]
        read(player, "Scoring")
        player.screenshot()
        assert book.chapters[book.page].passages[0].heading == "Most hearts"


def test_a_card_shows_its_value_unless_that_is_its_number():
    cards = [Card(name) for name in ("AS", "6S", "TS")]
    assert [face_of(Rules.of(HEARTS), card).badge for card in cards] == ["9", "1", "5"]
    assert [face_of(Rules.of("classic"), card).badge for card in cards] == ["", "", ""]


def test_a_lesson_comes_to_rest(player):
    room = enter(player, "Lessons", "Combining")
    player.screenshot()
    player.make(room.mode.attempt.step.move)
    player.until(lambda: not room.mode.picking)
    player.screenshot()
    assert not room.moving
