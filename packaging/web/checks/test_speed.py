"""The frame and scene-change figures of docs/browser.md. They want a machine that is doing nothing else."""

import json
import os
from bisect import bisect
from itertools import pairwise
from statistics import median, quantiles

import pytest

# Each of the game's beats: when it began, and the scene that it left. One that changed the picture marks the trace.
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
    if (drew) console.timeStamp("drew");
    beats.push([began, globalThis.topScene?.()]);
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


def _frames(trace):
    """The milliseconds of each beat that changed the picture, jobs included: by the clock, and on the processor."""
    marks = sorted(event["ts"] for event in trace if event["name"] == "TimeStamp")
    for beat in (event for event in trace if event["name"] == "FireAnimationFrame" and "tdur" in event):
        if bisect(marks, beat["ts"]) < bisect(marks, beat["ts"] + beat["dur"]):
            yield beat["dur"] / 1000, beat["tdur"] / 1000


@pytest.mark.parametrize("ratio", [1, 2, 3])
def test_a_frame_at_the_table_against_master(timed_tab, ratio):
    tab = timed_tab(ratio)
    tab.do("sit", 5)
    tab.page.evaluate("beats.length = 0")
    browser = tab.page.context.browser
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    tab.do("play_moves", 8)
    beats = tab.page.evaluate("beats")
    frames, busy = zip(*_frames(json.loads(browser.stop_tracing())["traceEvents"]), strict=True)
    stall = max(later[0] - earlier[0] for earlier, later in pairwise(beats))
    print(
        f"{len(frames)} frames that changed the picture: median {median(frames):.1f} ms"
        f" ({median(busy):.1f} of it on the processor),"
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
    for (began, scene), (next_began, _) in pairwise(tab.page.evaluate("beats")):
        stalls[scene] = max(stalls.get(scene, 0), round(next_began - began))
    print("longest stalls, in ms:", dict(sorted(stalls.items(), key=lambda each: -each[1])))
    assert len(stalls) >= 15
    assert max(stalls.values()) <= 300
