// Keeping this version in the browser, for the service worker to serve.

import { home, release } from "./downloads.js";

/** Browsers allow it only over HTTPS and from localhost. Until it is whole, the last version stays. */
export async function keepForOffline() {
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register(new URL("service-worker.js", home));
  const cache = await caches.open(home.href);
  const [needed, extras] = [[...release.page, ...Object.values(release.core)], Object.values(release.extras)].map(
    (files) => files.map((file) => new URL(file.name, home).href),
  );
  const keep = async (url) => (await cache.match(url)) ?? cache.add(url);

  for (const url of needed) await keep(url);
  await cache.put(home, new Response(await (await cache.match(new URL("index.html", import.meta.url))).blob()));
  for (const request of await cache.keys()) {
    if (![home.href, ...needed, ...extras].includes(request.url)) await cache.delete(request);
  }
  if (!navigator.connection?.saveData) for (const url of extras) await keep(url);
}
