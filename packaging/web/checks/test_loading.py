"""What is downloaded and when; failures, playing offline, and updates."""

import gzip
import io
import re
import shutil
import zipfile

import pytest
from server import BUILT

_KEPT = """async () => {
  const { default: release } = await import(new URL("release.js", document.querySelector("link[rel=manifest]").href));
  const kept = Object.values(release.extras).map((file) => caches.match(new URL(file.name, location)));
  return (await Promise.all(kept)).every(Boolean) && (await caches.match(location.href))?.text();
}"""

_ASKED_BEFORE_THE_TITLE = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .filter((file) => file.name.startsWith("http") && file.startTime < performance.getEntriesByName("title")[0].startTime)
  .map((file) => [file.name, file.transferSize])"""


def wait_until_kept(tab, instead_of=""):
    """Returns the page that would be served offline."""
    for _ in range(600):
        if (page := tab.page.evaluate(_KEPT)) and page != instead_of:
            return page
        tab.page.wait_for_timeout(100)
    raise AssertionError("The game was not kept for offline play")


def test_the_title_is_up_within_12_mb_and_needs_no_music_or_room(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script(
        "addEventListener('DOMContentLoaded', () => { globalThis.shares = [];"
        " new MutationObserver(() => shares.push(progress.value)).observe(progress, { attributes: true }) })"
    )
    wait_until_kept(tab.open())  # so that whatever was asked for has come
    early, shares = tab.page.evaluate(_ASKED_BEFORE_THE_TITLE), tab.page.evaluate("shares")
    wire = sum(size for _, size in early)
    print(f"{wire / 1e6:.2f} MB to the title")
    assert 5e6 < wire <= 12e6
    assert not [name for name, _ in early if re.search("/(title|london)-", name)]
    assert shares == sorted(shares)
    assert len(set(shares)) > 5


@pytest.mark.parametrize("missing", ["files/wasm", "page-"])
def test_a_file_that_does_not_come_is_told_of_and_can_be_tried_again(new_tab, server, missing):
    server.refused = (missing,)
    tab = new_tab()
    tab.page.goto(tab.address)
    tab.page.wait_for_selector("#failed")
    assert missing in tab.page.inner_text("#cause")
    tab.keep_picture("failed")
    server.refused = ()
    with tab.page.expect_navigation():
        tab.page.click("#again")
    tab.started()


def test_the_loading_screen_and_the_game_are_in_the_browsers_language(new_tab):
    tab = new_tab(locale="es-DO").open()
    assert tab.page.text_content("#loading") == "Cargando…"
    assert tab.value("[app.language.quick_game, app.options.language.gettext('Settings')]") == ["dominican", "Ajustes"]
    tab.keep_picture("spanish")


def test_a_file_that_is_cut_short_is_refused(new_tab, server, tmp_path):
    server.folder = shutil.copytree(BUILT, tmp_path / "site")
    (file,) = server.folder.glob("files/game-*")
    file.write_bytes(file.read_bytes()[:-100])
    tab = new_tab()
    tab.page.goto(tab.address)
    tab.page.wait_for_selector("#failed")
    assert "did not arrive whole" in tab.page.inner_text("#cause")


def test_a_room_that_does_not_come_is_told_of_and_can_be_tried_again(new_tab, server):
    server.refused = ("files/london",)
    tab = new_tab().open()
    tab.do("to_title")
    tab.do("set_out_for_london")
    server.refused = ()
    tab.do("to_title")
    tab.do("go_to_london")
    assert tab.scene == "VenueScene"


def test_after_one_visit_it_can_be_installed_and_works_offline(new_tab, server):
    tab = new_tab().open()
    wait_until_kept(tab)
    devtools = tab.devtools
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    devtools.send("Network.clearBrowserCache")
    server.stop()
    tab = new_tab(fresh_start=True).open()
    tab.do("to_title")
    tab.do("go_to_london")
    tab.do("challenge_the_first")
    assert len(tab.do("play_moves", 1)) >= 2
    assert tab.page.workers
    server.start()


def test_an_update_is_taken_whole_or_not_at_all(new_tab, server, tmp_path):
    tab = new_tab().open()
    old_page = wait_until_kept(tab)
    server.folder = _next_version(tmp_path / "next")

    server.refused = ("files/game",)  # it is still being uploaded
    tab.page.reload()
    tab.page.wait_for_selector("#failed")
    server.stop()
    assert _versions(tab.reload()) == ["old", "old"]

    server.refused = ()
    server.start()
    assert _versions(tab.reload()) == ["new", "new"]
    wait_until_kept(tab, instead_of=old_page)
    server.stop()
    assert _versions(tab.reload()) == ["new", "new"]
    server.start()


def _next_version(folder):
    """The built site with its scripts and its Python both changed, named as the build would name them."""
    shutil.copytree(BUILT, folder)
    (page,), (game,) = folder.glob("page-*"), folder.glob("files/game-*")
    with zipfile.ZipFile(content := io.BytesIO(gzip.decompress(game.read_bytes())), "a") as archive:
        archive.writestr("new", "")
    (folder / "files/game-next.bin").write_bytes(gzip.compress(content.getvalue(), 1))
    game.unlink()
    for file in (folder / "index.html", page / "index.html", page / "release.js"):
        file.write_text(file.read_text().replace(page.name, "page-next").replace(game.name, "game-next.bin"))
    (page / "main.js").write_text((page / "main.js").read_text() + "globalThis.isNew = true;")
    page.rename(folder / "page-next")
    return folder


def _versions(tab):
    """Of the scripts, and of the Python."""
    new = tab.page.evaluate("[globalThis.isNew, cassino.python.FS.analyzePath('/app/new').exists]")
    return ["new" if each else "old" for each in new]


def test_the_licences_are_there():
    text = (BUILT / "LICENCES.txt").read_text("utf-8")
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "LESSER GENERAL", "SIL OPEN FONT LICENSE"):
        assert words.lower() in text.lower()
    for name in ("Pyodide", "emscripten", "sdl2_mixer", "freetype", "PyTMX", "python-bidi", "fontpkg-righteous"):
        assert re.search(rf"^  {name}", text, re.MULTILINE | re.IGNORECASE)
