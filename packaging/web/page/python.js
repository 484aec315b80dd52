// Starting Python from the downloaded files, in the page or in its worker.

import { release } from "./downloads.js";

export const ROOT = "/app";

const address = (blob, type) => URL.createObjectURL(new Blob([blob], { type }));

export async function startPython(core) {
  const wasm = await core.wasm.arrayBuffer();
  if (!WebAssembly.validate(wasm)) throw new Error("This browser's WebAssembly is too old");
  await import(address(core.runtime, "text/javascript"));
  const { loadPyodide } = await import(address(core.loader, "text/javascript"));
  const python = await loadPyodide({
    // Pyodide adds the file's name to this, and the "#" makes that harmless.
    indexURL: `${address(wasm, "application/wasm")}#/`,
    stdLibURL: address(core.library, "application/zip"),
    lockFileContents: { info: release.pyodide, packages: {} },
    packageBaseUrl: import.meta.url,
    env: { PYTHONPATH: ROOT, PYGAME_HIDE_SUPPORT_PROMPT: "1" },
  });
  await unpack(python, core.game);
  return python;
}

export async function unpack(python, archive) {
  python.unpackArchive(await archive.arrayBuffer(), "zip", { extractDir: ROOT });
  python.pyimport("importlib").invalidate_caches();
}
