// All that must happen before Python exists: show the right board, report progress or failure,
// and start PyScript.
(() => {
  const root = document.documentElement;
  const release = JSON.parse(document.getElementById("release").textContent);
  const status = document.getElementById("status");
  const progress = document.querySelector("progress");
  const isReady = () => root.hasAttribute("data-ready");

  function stored(name) {
    try {
      return JSON.parse(localStorage.getItem(`spiralshell:${name}`)) ?? {};
    } catch {
      return {};
    }
  }

  const settings = stored("settings");
  const wanted = [settings.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  root.lang = wanted.find((code) => Object.keys(release.messages).includes(code)) ?? "en";
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = ["light", "dark"].includes(settings.theme) ? settings.theme : systemTheme;
  const messages = release.messages[root.lang];
  status.textContent = messages.downloading;
  progress.setAttribute("aria-label", messages.downloading);

  const game = location.hash.match(/game=([a-z]+)/)?.[1] ?? stored("last").game;
  const poster = [...document.querySelectorAll("template")].find((t) => t.dataset.game === game);
  if (poster) document.getElementById("board").replaceWith(poster.content);
  const isUnderWay = location.hash ? /moves=|from=|page=/.test(location.hash) : Boolean(game);
  if (isUnderWay) document.querySelector("#board .pieces").remove();

  function fail(reason) {
    if (isReady() || document.querySelector("[role=alert]")) return;
    const alert = Object.assign(document.createElement("p"), { textContent: messages[reason] });
    alert.className = "refusal";
    alert.setAttribute("role", "alert");
    progress.replaceWith(alert);
    status.textContent = messages.stopped;
  }

  if (location.protocol === "file:") return fail("file");
  if (typeof WebAssembly !== "object") return fail("wasm");
  addEventListener("error", (event) => fail(event.target === window ? "crash" : "download"), true);
  addEventListener("unhandledrejection", () => fail("download"));
  addEventListener("py:done", () => fail("crash"));

  // The large files start at once and are counted as they arrive. The runtime gets the same
  // responses when it asks for them.
  const nativeFetch = window.fetch.bind(window);
  const downloads = new Map();
  let received = 0;
  const total = Object.values(release.downloads).reduce((sum, size) => sum + size);
  async function count(response, size) {
    const reader = response.body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; size -= chunk.value.length) {
      received += chunk.value.length;
      progress.value = received / total;
    }
    if (!response.ok || size !== 0) throw new Error(`Incomplete download: ${response.url}`);
    if (received === total && progress.isConnected) status.textContent = messages.starting;
  }
  for (const [path, size] of Object.entries(release.downloads)) {
    const download = nativeFetch(path);
    download.then((response) => count(response.clone(), size)).catch(() => fail("download"));
    downloads.set(new URL(path, location).href, download);
  }
  window.fetch = (resource, options) => {
    const address = new URL(resource.url ?? resource, location).href;
    const download = downloads.get(address);
    downloads.delete(address);
    return download ?? nativeFetch(resource, options);
  };

  // PyScript waits for an IndexedDB package cache that we do not use, and never starts where
  // storage is blocked. It gets an empty stand-in.
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), getAll: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const emptyCache = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value: emptyCache, configurable: true });

  const add = (tag, fields) => document.head.append(Object.assign(document.createElement(tag), fields));
  add("link", { rel: "manifest", href: "manifest.webmanifest" });
  for (const href of release.modules) add("link", { rel: "modulepreload", href });
  addEventListener("DOMContentLoaded", async () => {
    const { hooks } = await import(new URL(`${release.folders.runtime}/core.js`, location));
    hooks.worker.onBeforeRunAsync.clear(); // PyScript would pass this hook through eval
  });
})();
