// Starts PyScript, and passes its progress or failure on to the poster and the failure notice.
(() => {
  if (location.protocol === "file:" || typeof WebAssembly !== "object") return;
  const release = JSON.parse(document.getElementById("release").textContent);
  const announce = (name, detail) => dispatchEvent(new CustomEvent(`boot:${name}`, { detail }));

  const isKept = Boolean(navigator.serviceWorker?.controller); // served from the offline copy
  const sizes = Object.entries(release.downloads).map(([path, size]) => [new URL(path, location), size]);
  const endWatch = watchLoading({
    sizes: Object.fromEntries(sizes),
    isKept,
    onProgress: (fraction) => announce("progress", fraction),
    onFailure: (reason) => announce("failure", reason),
  });
  addEventListener("py:done", endWatch, { once: true });

  // PyScript waits for an IndexedDB package cache that we do not use, and never starts where
  // storage is blocked. It gets an empty stand-in until it is ready to run our code.
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), getAll: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };
  const setIndexedDb = (property) => Object.defineProperty(window, "indexedDB", property);
  setIndexedDb({ value: { open: () => answer(database) }, configurable: true });
  addEventListener("py:ready", () => setIndexedDb(real), { once: true });

  const add = (tag, fields) => document.head.append(Object.assign(document.createElement(tag), fields));
  add("link", { rel: "manifest", href: "manifest.webmanifest" });
  for (const href of release.modules) add("link", { rel: "modulepreload", href });
  addEventListener("DOMContentLoaded", async () => {
    const { hooks } = await import(new URL(`${release.folders.runtime}/core.js`, location));
    hooks.worker.onBeforeRunAsync.clear(); // PyScript would pass this hook through eval
    hooks.main.onReady.add(({ interpreter }) => {
      interpreter._api.on_fatal = () => announce("failure", "died");
      // PyScript is about to compile its own library, unless it first finds our bytecode of it.
      interpreter.pyimport("sys").path.insert(0, "/modules.zip");
    });
  });
})();
