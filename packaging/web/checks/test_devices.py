"""Fingers, pads, keys, sound, and the size of the page."""

import time

_PAD = """() => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const axes = [0, 0, 0, 0];
  globalThis.pad = { id: "Xbox pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes, buttons };
  navigator.getGamepads = () => [pad];
  dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
}"""
_SET_BUTTON = "([number, down]) => { pad.buttons[number] = { pressed: down, value: +down }; pad.timestamp++; }"
_SOUND = "cassino.python._module.SDL2"
_LISTEN = f"""() => {{
  const {{ audioContext, audio }} = {_SOUND};
  const ear = audioContext.createAnalyser();
  const samples = new Float32Array(ear.fftSize);
  audio.scriptProcessorNode.connect(ear);
  globalThis.loudness = () => (ear.getFloatTimeDomainData(samples), Math.max(...samples));
}}"""


def test_sound_starts_at_the_first_touch(new_tab):
    tab = new_tab(has_touch=True)
    devtools = tab.devtools

    def unseen(code):
        """Playwright's own way to ask counts as a touch."""
        return devtools.send("Runtime.evaluate", {"expression": code})["result"].get("value")

    devtools.send("Page.navigate", {"url": tab.address})
    while not unseen(f"Boolean(globalThis.cassino && {_SOUND}.audio)"):
        time.sleep(0.2)
    time.sleep(1)
    assert unseen(f"{_SOUND}.audioContext.state") == "suspended"
    for kind, points in (("touchStart", [{"x": 20, "y": 400}]), ("touchEnd", [])):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    time.sleep(1)
    assert unseen(f"{_SOUND}.audioContext.state") == "running"
    tab.page.evaluate(_LISTEN)
    tab.page.wait_for_function("loudness() > 0.02")


def test_a_finger_is_a_finger_and_moves_no_page(new_tab):
    tab = new_tab(has_touch=True, is_mobile=True, viewport={"width": 1024, "height": 768}, device_scale_factor=2).open()
    tab.do("tap", "Not now")
    assert tab.scene != "FaceOffer"
    tab.keep_picture("tablet")
    tab.do("record_events")
    devtools = tab.devtools
    devtools.send("Input.synthesizePinchGesture", {"x": 500, "y": 60, "scaleFactor": 2, "gestureSourceType": "touch"})
    devtools.send("Input.synthesizeScrollGesture", {"x": 30, "y": 600, "yDistance": -300, "gestureSourceType": "touch"})
    assert tab.page.evaluate("[visualViewport.scale, scrollY]") == [1, 0]
    assert {"FingerDown", "FingerMotion", "FingerUp", "MouseButtonDown by touch"} <= set(tab.do("recorded_events"))
    assert not tab.page.evaluate("canvas.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }))")


def test_a_pad_steers_and_chooses(tab):
    tab.page.evaluate(_PAD)
    for button in (13, 13, 13, 0):  # down, and A
        for down in (True, False):
            tab.page.evaluate(_SET_BUTTON, [button, down])
            tab.do("labels")
    assert tab.value("app.inputs.device.name") == "PAD"
    assert tab.scene not in ("Title", "MatchSetup")  # where A alone would lead


def test_it_follows_the_page_size_and_goes_in_and_out_of_full_screen(new_tab):
    tab = new_tab(device_scale_factor=3).open()
    tab.do("to_title")
    assert "Quit" not in tab.do("labels")
    for size, pixels in (([1280, 720], [1600, 900]), ([700, 300], [2100, 900]), ([2560, 1440], [1920, 1080])):
        tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        tab.until(f"list(app.window.size) == {size} and not app.presenter.moving")
        width, height = tab.value("app.canvas.size")
        assert [width, height] == tab.page.evaluate("[canvas.width, canvas.height]")
        assert size[0] * min(1, pixels[0] / size[0]) <= width <= pixels[0]
        assert width * height <= max(1600 * 900, min(size[0] * size[1], 1920 * 1080))
    tab.do("press", "Settings")
    assert "Window size" not in tab.do("labels")
    tab.keep_picture("settings")
    tab.do("press", "Full screen")
    tab.page.wait_for_function("document.fullscreenElement")
    tab.page.evaluate("document.exitFullscreen()")
    tab.until("not app.settings.full_screen")


def test_a_name_can_be_typed_composed_and_pasted_in_any_script(tab):
    keyboard, devtools = tab.page.keyboard, tab.devtools
    tab.do("new_profile")
    keyboard.type("Zox", delay=100)
    keyboard.press("Backspace")
    devtools.send("Input.imeSetComposition", {"text": "¨", "selectionStart": 1, "selectionEnd": 1})
    keyboard.insert_text("ë")
    tab.page.evaluate("navigator.clipboard.writeText(' 美玲 علي 👩‍🚀')")
    keyboard.press("Control+v")
    tab.until("app.stack.top.name == 'Zoë 美玲 علي 👩‍🚀'")
    tab.keep_picture("name")
    keyboard.press("Backspace")
    keyboard.press("Enter")
    tab.until("app.saves.profiles[-1].name == 'Zoë 美玲 علي'")
    assert tab.do("ink_of", "علي") != tab.do("ink_of", "עלי")  # boxes would be alike
    assert tab.do("wrapped", "(علي) ab, cd-ef 👩‍🚀", 1000) == ["\u2067(علي) ab, cd-ef 👩‍🚀\u2069"]
    lines = tab.do("wrapped", "ようこそ、夜行列車の「食堂車」へ。", 120)
    assert len(lines) > 1
    assert not [line for line in lines if line[0] in "、。」" or line[-1] == "「"]
