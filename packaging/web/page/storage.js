// The saves, and keeping a second tab away from them.

const PREFIX = "cassino/";
const LOCK = "cassino-tab";
const PATIENCE = 1500; // milliseconds that a page which is being reloaded may take to let go

/** A `PageStorage` of game/host/browser/page.py; undefined if the browser allows none. */
export function openStorage() {
  try {
    localStorage.getItem(PREFIX);
  } catch {
    return undefined;
  }
  return {
    names: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [])),
    get: (name) => localStorage.getItem(PREFIX + name) ?? undefined,
    remove: (name) => localStorage.removeItem(PREFIX + name),
    put(name, text) {
      try {
        localStorage.setItem(PREFIX + name, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/**
 * Resolves once no other tab has the game, and calls `kept` if that takes a while.
 *
 * Web Locks need HTTPS, which a server at home has not. A database serves everywhere: it cannot be deleted while a tab
 * has it open, and requests are met in turn.
 */
export async function beTheOnlyTab(kept) {
  const timer = setTimeout(kept, PATIENCE);
  await new Promise((resolve, reject) => {
    indexedDB.deleteDatabase(LOCK);
    const opening = indexedDB.open(LOCK);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      addEventListener("pagehide", () => opening.result.close());
      resolve();
    };
  }).catch(console.warn); // where nothing can be stored, there is nothing to guard
  clearTimeout(timer);
}
