"""Each way to play, with a reload in the middle."""


def test_a_round_outlasts_a_reload_and_a_closed_browser(tab, new_tab):
    tab.do("press", "Quick", "Deal")
    moves = tab.do("play_moves", 3)
    tab.keep_picture("table")
    tab.reload().do("carry_on")
    assert tab.do("moves_so_far") == moves
    moves = tab.do("play_moves", 1)
    tab = new_tab(fresh_start=True).open()
    tab.do("carry_on")
    assert tab.do("moves_so_far") == moves
    tab.do("hurry")
    assert tab.do("finish_round") == [True, 48]
    assert tab.do("review") >= 20


def test_a_phone_plays_by_finger(new_tab):
    tab = new_tab(has_touch=True, is_mobile=True, viewport={"width": 844, "height": 390}, device_scale_factor=3).open()
    assert len(tab.do("play_by_finger", 3)) >= 6
    tab.keep_picture("phone")
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.until("app.canvas.size[0] < app.canvas.size[1] and not app.presenter.moving")
    tab.keep_picture("phone-upright")


def test_a_lesson_stays_learnt(new_tab):
    tab = new_tab().open()
    tab.do("press", "Not now", "Teach me")
    before = tab.value("app.saves.progress('lessons')")
    assert tab.do("finish_lesson") > 0
    after = tab.value("app.saves.progress('lessons')")
    assert after != before
    assert tab.reload().value("app.saves.progress('lessons')") == after


def test_a_tour_match(tab):
    tab.do("go_to_london")
    tab.keep_picture("london")
    tab.do("challenge_the_first")
    moves = tab.do("play_moves", 2)
    tab.reload().do("carry_on")
    assert tab.do("moves_so_far") == moves
    tab.do("hurry")
    assert tab.do("finish_tour_match")


def test_a_train_table(tab):
    tab.do("board_the_train")
    tab.page.keyboard.press("Enter")
    tab.until("type(app.stack.top).__name__ == 'TableScene'")
    actions = tab.do("train_actions", 1)
    tab.keep_picture("train")
    tab.reload().do("carry_on")
    assert tab.do("train_actions", 0) == actions
    tab.do("hurry")
    assert len(tab.do("train_actions", 999)) > len(actions)
    assert tab.scene == "Receipt"


def test_rush_keeps_its_score_at_a_reload(tab):
    tab.do("press", "Arcade", "Rush", "Rush")
    score = tab.do("play_rush", 8)
    tab.keep_picture("rush")
    assert tab.reload().value("app.saves.progress('rush')['best']") == score > 0
