"""Saves, when the browser makes it hard."""

import pytest
from tab import Tab

_FILL = """() => {
  for (let size = 2 ** 22, count = 0; size >= 1; size /= 2) {
    try { for (;;) localStorage.setItem(`other-${count++}`, "x".repeat(size)); } catch {}
  }
}"""
_EMPTY = (
    "Object.keys(localStorage).filter((key) => key.startsWith('other')).forEach((key) => localStorage.removeItem(key))"
)


def export(tab, file):
    tab.do("press", "Settings", "Moving house")
    with tab.page.expect_download() as download:
        tab.do("press", "Export")
    download.value.save_as(file)
    assert download.value.suggested_filename.startswith("cassino-saves-")


@pytest.mark.parametrize("host", ["127.0.0.1", "home.test"])
def test_a_second_tab_waits_for_the_first_and_then_has_its_moves(new_tab, server, host):
    """The second host is as a tablet finds a server at home: plain HTTP, to which a browser grants less."""
    tab, second = new_tab(), new_tab()
    tab.address = second.address = server.address.replace("127.0.0.1", host)
    assert tab.open().page.evaluate("isSecureContext") == (host == "127.0.0.1")
    tab.do("to_title")
    tab.do("sit", 1)
    second.page.goto(second.address)
    second.page.wait_for_selector("#elsewhere")
    second.keep_picture("second-tab")
    moves = tab.do("play_moves", 1)
    assert second.page.evaluate("typeof cassino") == "undefined"
    tab.page.close()
    second.started().do("carry_on")
    assert second.do("moves_so_far") == moves


def test_a_full_store_is_told_of_and_its_moves_can_be_exported_and_imported(tab, tmp_path):
    tab.do("sit", 1)
    tab.page.evaluate(_FILL)
    moves = tab.do("play_moves", 1)
    tab.do("hear", "storage is full")
    tab.do("leave")
    export(tab, tmp_path / "saves.zip")

    asked = []
    tab.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    tab.reload().page.evaluate(_EMPTY)
    assert asked == ["beforeunload"]
    tab.do("to_title")
    tab.do("press", "Settings", "Moving house")
    with tab.page.expect_file_chooser() as chooser:
        tab.do("press", "Import")
    chooser.value.set_files(tmp_path / "saves.zip")
    tab.do("finish_import")
    tab.reload().do("carry_on")
    assert tab.do("moves_so_far") == moves


def test_a_private_window_is_told_that_it_forgets(playwright, chromium_options, server):
    with playwright.chromium.launch(**chromium_options) as browser:
        tab = Tab(browser.new_page(), server.address).open()  # such a page is off the record
        assert "private window" in tab.notices


def test_a_browser_that_refuses_storage_is_told_so_and_plays(new_tab, tmp_path):
    settings = tmp_path / "profile" / "Default" / "Preferences"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    tab = new_tab().open()
    assert "allows no saving" in tab.notices
    tab.do("to_title")
    export(tab, tmp_path / "saves.zip")
    tab.do("sit", 1)
    assert len(tab.do("play_moves", 1)) >= 2


def test_a_fault_is_told_of_with_a_report_and_loses_no_move(tab):
    tab.do("sit", 1)
    moves = tab.do("play_moves", 1)
    tab.value("setattr(app.stack.top, 'update', lambda seconds: 1 / 0)")
    tab.page.wait_for_selector("#fault")
    assert "Your games are saved" in tab.page.inner_text("#fault")
    assert "ZeroDivisionError" in tab.report()
    tab.reload().do("carry_on")
    assert tab.do("moves_so_far") == moves
