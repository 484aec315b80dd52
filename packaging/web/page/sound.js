// A browser allows sound only after a press, and a hidden tab should make none.

const RATE = 44100; // the game's own, so that the browser does any resampling

/** SDL plays through the context that it finds on the module. */
export function prepareSound(module) {
  if (!globalThis.AudioContext) return;
  const context = new AudioContext({ sampleRate: RATE });
  module.SDL2 = { audioContext: context };
  const follow = () => (document.hidden ? context.suspend() : context.resume());
  for (const name of ["pointerup", "touchend", "mousedown", "keydown"]) addEventListener(name, follow, { capture: true });
  document.addEventListener("visibilitychange", follow);
}

export function endSound(module) {
  module.SDL2?.audioContext.close();
}
