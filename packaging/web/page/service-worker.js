// Serves what offline.js has kept. Every file but the page is named by its content, so a kept one is never stale.

const PATIENCE = 3000; // milliseconds before a slow network counts as none
const home = self.registration.scope;

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  event.respondWith([home, `${home}index.html`].includes(origin + pathname) ? newestPage() : keptFile(event.request));
});

async function keptFile(request) {
  return (await caches.match(request, { cacheName: home })) ?? fetch(request);
}

async function newestPage() {
  const kept = await caches.match(home, { cacheName: home });
  const fresh = fetch(`${home}index.html`, { cache: "no-cache" }).then(async (response) => new Response(await response.blob(), response));
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((response) => (response.ok ? response : kept), () => kept), late]);
}
