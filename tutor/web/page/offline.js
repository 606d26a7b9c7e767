// The service worker: keeps one build of the site, so that it opens with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const folder = new URL(worker.location.href).searchParams.get("folder");
const own = `${scope} ${folder}`;
const PATIENCE = 4000; // Milliseconds to wait for a newer page, on a poor connection.

async function keep() {
  const { files } = await (await fetch(`${folder}/site.json`)).json();
  const cache = await caches.open(own);
  await cache.addAll([...files, "site.json"].map((name) => `${folder}/${name}`));
  const packed = await cache.match(`${folder}/pyodide.bin`);
  const runtime = packed?.body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await cache.put(`${folder}/pyodide.wasm`, new Response(runtime, { headers }));
  const page = await fetch(scope, { cache: "no-cache" }).then((x) =>
    x.ok ? x : fetch("index.html"),
  );
  const html = await page.text();
  if (!html.includes(`${folder}/`)) throw new Error("The site has been built again meanwhile.");
  await cache.put(scope, new Response(html, { headers: page.headers }));
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  const names = (await caches.keys()).filter(
    (name) => name.startsWith(`${scope} `) && name !== own,
  );
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page is asked for afresh, as it names the latest build. A build's own files never change.
 * @param {Request} request
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isThePage = [scope, `${scope}index.html`].includes(origin + pathname);
  const kept = await caches.match(isThePage ? scope : request, {
    cacheName: own,
    ignoreVary: true,
  });
  if (!kept) return fetch(request);
  if (!isThePage) return kept;
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.ok || response.type === "opaqueredirect" ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, timeUp]);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
