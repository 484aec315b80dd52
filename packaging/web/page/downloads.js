// The files of this version. They are compressed by the build, since a plain file server would not do it.

import release from "./release.js";

export { release };
export const home = new URL("..", import.meta.url);

/** A blob of the file's true content. `arrived` is told the size of each piece as it comes. */
export async function download(file, arrived = () => {}) {
  const response = await fetch(new URL(file.name, home));
  if (!response.ok) throw new Error(`${file.name}: ${response.status} ${response.statusText}`);
  const counter = new TransformStream({
    transform(piece, next) {
      arrived(piece.length);
      next.enqueue(piece);
    },
  });
  // gzip has a checksum, so a file that is damaged or cut short is refused here.
  const content = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(content).blob().catch(() => {
    throw new Error(`${file.name} did not arrive whole`);
  });
}

/** All that the title needs, by name. `progress` is told a fraction. */
export async function downloadCore(progress) {
  const total = Object.values(release.core).reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  const each = Object.entries(release.core).map(async ([name, file]) => [
    name,
    await download(file, (size) => progress((done += size) / total)),
  ]);
  return Object.fromEntries(await Promise.all(each));
}
