// SDL hears the mouse, fingers, pads and keys by itself. This shares them with the browser, and adds composed text.

import { canvas } from "./display.js";

const GAME_CHORDS = ["a", "z", "backspace", "home", "end", "arrowleft", "arrowright", "control", "meta"];
const BROWSER_KEYS = ["F5", "F12"];

const field = document.getElementById("typing");
let typing = false;

export function setTyping(wanted) {
  typing = wanted;
  if (wanted) field.focus({ preventScroll: true });
  else field.blur();
}

export function watchInput(game) {
  const keepFromSdl = (event) => event.stopImmediatePropagation();
  addEventListener("keydown", (event) => isTheBrowsers(event) && keepFromSdl(event), { capture: true });
  addEventListener("keypress", (event) => isTheBrowsers(event) && keepFromSdl(event), { capture: true });
  for (const name of ["contextmenu", "gesturestart", "mousedown"]) {
    canvas.addEventListener(name, (event) => {
      event.preventDefault(); // for a press, so that the field keeps the focus
      window.focus();
    });
  }
  // The game has a keyboard of its own for fingers, which the system's would cover.
  addEventListener("pointerdown", (event) => (field.inputMode = event.pointerType === "mouse" ? "text" : "none"));
  addEventListener("focus", () => setTyping(typing));

  const deliver = () => {
    if (field.value) game.insert(field.value);
    field.value = "";
  };
  field.addEventListener("compositionupdate", (event) => game.compose(event.data));
  field.addEventListener("compositionend", () => {
    game.compose("");
    deliver();
  });
  field.addEventListener("input", (event) => event.isComposing || deliver());
}

/** Reloading, zooming, pasting and the like, and whatever an input method is using. */
function isTheBrowsers(event) {
  if (event.isComposing || event.key === "Process" || BROWSER_KEYS.includes(event.key)) return true;
  if (event.shiftKey && event.key === "Insert") return true;
  return (event.ctrlKey || event.metaKey) && !GAME_CHORDS.includes(event.key.toLowerCase());
}
