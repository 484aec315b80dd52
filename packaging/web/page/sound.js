// A browser allows sound only after a press, and a hidden tab should make none.

const RATE = 44100; // the game's own, so that the browser does any resampling
const PRESSES = ["pointerup", "touchend", "mousedown", "keydown"];

/** SDL plays through the context that it finds on the module. Returns how to end the sound for good. */
export function prepareSound(module) {
  if (!globalThis.AudioContext) return () => {};
  const context = new AudioContext({ sampleRate: RATE });
  module.SDL2 = { audioContext: context };
  const follow = () => context.state !== "closed" && (document.hidden ? context.suspend() : context.resume());
  for (const name of PRESSES) addEventListener(name, follow, { capture: true });
  document.addEventListener("visibilitychange", follow);
  return () => context.state !== "closed" && context.close();
}
