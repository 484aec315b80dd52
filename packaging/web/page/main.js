// Loading the game, and then giving it the display's beats.

import { webPage } from "./bridge.js";
import { canvas, watchDisplay } from "./display.js";
import { downloadCore } from "./downloads.js";
import { watchInput } from "./input.js";
import { keepForOffline } from "./offline.js";
import { ROOT, startPython, unpack } from "./python.js";
import { prepareSound } from "./sound.js";
import { beTheOnlyTab } from "./storage.js";
import { Thinker } from "./thinker.js";

const DOWNLOADING = 0.7; // of the progress bar

const nextBeat = () => new Promise(requestAnimationFrame);

/** `cover` shows parts of the loading screen by their ids, or with none takes it away. */
export async function start({ cover, fail }) {
  const progress = document.getElementById("progress");
  addEventListener("pageshow", (event) => event.persisted && location.reload()); // the game ended as the page was left
  await beTheOnlyTab(() => cover("elsewhere"));
  cover("progress", "loading");
  const core = await downloadCore((fraction) => (progress.value = fraction * DOWNLOADING));
  cover("progress", "starting");
  const python = await startPython(core);
  progress.value = 0.85;
  const endSound = prepareSound(python._module);
  await loadPygame(python, core);
  progress.value = 0.95;
  await nextBeat();
  await nextBeat();

  const thinker = new Thinker(core);
  const game = python.pyimport("game.launch_page").PageGame(webPage(python, thinker, cover));
  globalThis.cassino = { python, game }; // for the browser's console, and the tests
  watchDisplay(game);
  watchInput(game);
  document.addEventListener("visibilitychange", () => game.set_hidden(document.hidden));
  addEventListener("pagehide", () => game.close());
  cover();
  game.settle_in();
  performance.mark("title");

  thinker.wake();
  keepForOffline().catch(console.warn);
  const tick = game.tick.copy();
  requestAnimationFrame(function beat() {
    try {
      if (tick()) requestAnimationFrame(beat);
      else endSound();
    } catch (error) {
      fail(error);
    }
  });
}

async function loadPygame(python, core) {
  python.canvas.setCanvas2D(canvas);
  await unpack(python, core.pygame);
  // Left to Python's import it would be compiled in one blocking step, which browsers refuse for a large module.
  await python._api.loadDynlib(`${ROOT}/pygame/base.cpython-313-wasm32-emscripten.so`, false);
}
