// Offline play. Above this line the build puts RELEASE, which is also written in the page, and
// FILES, with the hash of every other file. Cache Storage belongs to the whole origin: any of it
// may have been deleted, and any call may be refused.
const PREFIX = `spiralshell:${registration.scope}:`;
const CACHE = PREFIX + RELEASE;
const PAGE = registration.scope; // not index.html, which some hosts redirect to it
const nothing = () => undefined;

async function missing() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return [...Object.keys(FILES), PAGE].filter((path) => !kept.has(new URL(path, PAGE).href));
}

const isWhole = () => missing().then((paths) => paths.length === 0, () => false);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function download(path) {
  if (path === PAGE) {
    // Hosts add comments and scripts to a page, so it is known by its release and not by a hash.
    const page = await fetch(PAGE, { cache: "reload" });
    if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The page is of another release");
    return page;
  }
  // A file in a folder is named after its contents, so any copy is as good as a download.
  const isFixed = /^\w+-\w+\//.test(path);
  const kept = isFixed && (await caches.match(path));
  return kept || fetch(path, { integrity: FILES[path], cache: isFixed ? "default" : "reload" });
}

async function keep(paths) {
  const cache = await caches.open(CACHE);
  for (const path of paths) {
    const response = await download(path);
    // A browser refuses to open a page from a response that was redirected.
    await cache.put(path, response.redirected ? new Response(await response.blob(), response) : response);
  }
}

// Tabs that still run an earlier release find their files in its cache.
async function copyOf(path) {
  return (await caches.match(path, { cacheName: CACHE })) ?? caches.match(path);
}

async function respond(request) {
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const copy = await copyOf(path).catch(nothing);
  if (path !== PAGE) return copy ?? fetch(request);
  if (copy && (await isWhole())) return copy;
  // The host may have dropped the files that are missing here, so its own page is the safer one.
  const page = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  return page.ok || page.type === "opaqueredirect" ? page : (copy ?? page);
}

// Tells a tab how the copy stands, and again once it has been mended.
let mending;
async function check(tab) {
  const tell = (whole) => (tab.postMessage({ release: RELEASE, isWhole: whole }), whole);
  if (tell(await isWhole())) return;
  await (mending ??= missing().then(keep).catch(nothing).finally(() => (mending = undefined)));
  tell(await isWhole());
}

// The browser may hold this worker back for minutes, so the one in charge is given our page too.
async function sharePage() {
  const page = await caches.match(PAGE, { cacheName: CACHE });
  for (const name of page ? await ourCaches() : []) {
    if (name !== CACHE) await (await caches.open(name)).put(PAGE, page.clone());
  }
}

async function dropEarlierReleases() {
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const names = await ourCaches();
  // Caches are listed oldest first; a later one is an update that will resume.
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) await caches.delete(name);
}

// A release installs whole or not at all.
addEventListener("install", (event) => event.waitUntil(keep([...Object.keys(FILES), PAGE])));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
addEventListener("message", (event) => {
  if (event.data === "check") event.waitUntil(check(event.source));
  // If this worker were asleep when it took over, Chromium would send other tabs to the network.
  if (event.data === "take-over") event.waitUntil(sharePage().catch(nothing).then(() => skipWaiting()));
  if (event.data === "tidy") event.waitUntil(dropEarlierReleases());
});
