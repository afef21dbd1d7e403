// Starts Python in the Web Worker. The first message says where the runtime and the data are.
// Until Python answers for itself, "{}" means that the start is moving, and an error that it failed.
import "./attempt.js";
import "./crashes.js";
import "./loading.js";

async function start({ runtime, knowledge }) {
  let hasReceived = false;
  let isCompiling = false;
  const heartbeat = setInterval(() => {
    if (hasReceived || isCompiling) postMessage("{}");
    hasReceived = false;
  }, 1000);
  const endWatch = watchLoading({
    onProgress: () => (hasReceived = true),
    async onCompiling(instance) {
      isCompiling = true;
      await Promise.allSettled([instance]);
      isCompiling = false;
    },
    onFailure: (_reason, error) => reportError(error),
  });

  const app = fetch(new URL("../app.zip", location).href).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: runtime });
  pyodide._api.on_fatal = (error) => reportError(error);
  pyodide.unpackArchive(await app, "zip", { extractDir: "/" });
  clearInterval(heartbeat);
  endWatch();

  postMessage("{}"); // no timer can fire while Python imports
  pyodide.pyimport("sys").path.insert(0, "/modules.zip");
  pyodide.pyimport("spiralshell.web.browser.in_worker").serve(knowledge);
}

addEventListener("message", ({ data }) => start(JSON.parse(data)).catch(reportError), { once: true });
