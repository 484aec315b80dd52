"""The frame and scene-change figures of docs/browser.md. They want a machine that is doing nothing else."""

import os
from itertools import pairwise
from statistics import median, quantiles

import pytest

# Each of the game's beats: when it began, how long it took, whether the picture changed, and the scene that it left.
_TIMING = """
globalThis.beats = [];
{
  const request = requestAnimationFrame, put = CanvasRenderingContext2D.prototype.putImageData;
  let drew;
  CanvasRenderingContext2D.prototype.putImageData = function (...all) { drew = true; put.apply(this, all); };
  globalThis.requestAnimationFrame = (call) => request(call.name != "beat" ? call : () => {
    const began = performance.now();
    drew = false;
    call();
    beats.push([began, performance.now() - began, drew, globalThis.topScene?.()]);
  });
}
"""
_NAMING = """globalThis.topScene = cassino.python.runPython(
  "import js; lambda app=js.cassino.game.app: type(app.stack.top).__name__"), undefined"""


@pytest.fixture
def timed_tab(new_tab):
    def timed_tab(ratio):
        tab = new_tab(device_scale_factor=ratio)
        tab.page.add_init_script(_TIMING)
        tab.open().do("to_title")
        tab.page.evaluate(_NAMING)
        title = tab.page.evaluate("performance.getEntriesByName('title')[0].startTime")
        print(f"pixel ratio {ratio}: title after {title / 1000:.1f} s; load {os.getloadavg()[0]:.1f}")
        return tab

    return timed_tab


@pytest.mark.parametrize("ratio", [1, 2, 3])
def test_a_frame_at_the_table_against_master(timed_tab, ratio):
    tab = timed_tab(ratio)
    tab.do("sit", 5)
    tab.page.evaluate("beats.length = 0")
    tab.do("play_moves", 8)
    beats = tab.page.evaluate("beats")
    frames = [taken for _, taken, drew, _ in beats if drew]
    stall = max(later[0] - earlier[0] for earlier, later in pairwise(beats))
    print(
        f"{len(frames)} frames that changed the picture: median {median(frames):.1f} ms,"
        f" 99% {quantiles(frames, n=100)[-1]:.0f} ms; longest stall {stall:.0f} ms"
    )
    assert tab.page.workers
    assert median(frames) <= 8
    assert stall <= 300


@pytest.mark.parametrize("ratio", [1, 2])
def test_no_change_of_scene_stalls(timed_tab, ratio):
    tab = timed_tab(ratio)
    tab.page.evaluate("beats.length = 0")
    tab.do("visit_the_screens")
    stalls = {}  # the longest time between two beats, by scene
    for (began, _, _, scene), (next_began, *_) in pairwise(tab.page.evaluate("beats")):
        stalls[scene] = max(stalls.get(scene, 0), round(next_began - began))
    print("longest stalls, in ms:", dict(sorted(stalls.items(), key=lambda each: -each[1])))
    assert len(stalls) >= 15
    assert max(stalls.values()) <= 300
