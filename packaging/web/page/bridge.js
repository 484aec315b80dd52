// The `WebPage` of game/host/browser/page.py, which says what each member does. Its names are Python's.

import { setFullScreen } from "./display.js";
import { download, release } from "./downloads.js";
import { setTyping } from "./input.js";
import { ROOT, unpack } from "./python.js";
import { openStorage } from "./storage.js";

export function webPage(python, thinker, cover) {
  const fetched = new Map(); // a promise for each extra that has come or is coming
  const askFirst = (event) => event.preventDefault();

  function fetchExtra(path) {
    const file = release.extras[path.slice(ROOT.length + 1)];
    if (file && !fetched.has(path)) {
      const asked = new Promise(requestAnimationFrame); // the picture that is being made comes first
      fetched.set(path, asked.then(() => download(file)).then((archive) => unpack(python, archive)));
      fetched.get(path).catch(() => fetched.delete(path));
    }
    return fetched.get(path);
  }

  return {
    storage: openStorage(),
    languages: navigator.languages.join(),
    fetch: (path) => errand(() => fetchExtra(path)),
    think(question) {
      const bytes = question.toJs();
      return errand(async (cancelled) => python.toPy(await thinker.ask(bytes, cancelled)));
    },
    download(name, content) {
      Object.assign(document.createElement("a"), { download: name, href: addressOf(content) }).click();
    },
    choose_file: (suffix, limit) =>
      errand(async () => {
        const file = await chooseFile(suffix);
        return file && python.toPy([file.name, new Uint8Array(await file.slice(0, limit).arrayBuffer())]);
      }),
    set_full_screen: (wanted) => void setFullScreen(wanted),
    set_typing: setTyping,
    set_unsaved: (unsaved) => (unsaved ? addEventListener : removeEventListener)("beforeunload", askFirst),
    show_fault(words, report) {
      document.getElementById("fault").textContent = words;
      document.getElementById("report").href = addressOf(report);
      cover("fault", "report", "again");
    },
  };
}

/** Python cannot wait for a promise, so it is given something to look at. */
function errand(work) {
  const stop = new AbortController();
  const state = { done: false, value: undefined, error: "", cancel: () => stop.abort() };
  new Promise((resolve) => resolve(work(stop.signal))).then(
    (value) => Object.assign(state, { done: true, value }),
    (error) => Object.assign(state, { done: true, error: String(error) }),
  );
  return state;
}

function addressOf(bytes) {
  return URL.createObjectURL(new Blob([bytes.toJs()], { type: "application/octet-stream" }));
}

function chooseFile(suffix) {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: suffix });
  return new Promise((resolve) => {
    picker.onchange = picker.oncancel = () => resolve(picker.files[0]);
    picker.showPicker(); // unlike click(), it says so if no press has allowed it
  });
}
