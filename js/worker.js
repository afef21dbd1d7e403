// Starts Python in the Web Worker. The first message says where the runtime and the data are.
import "./attempt.js";

addEventListener(
  "message",
  async ({ data }) => {
    try {
      const { runtime, knowledge } = JSON.parse(data);
      const app = fetch("../app.zip").then((response) => response.arrayBuffer());
      const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
      const pyodide = await loadPyodide();
      pyodide.FS.writeFile("/app.zip", new Uint8Array(await app));
      pyodide.pyimport("sys").path.insert(0, "/app.zip");
      pyodide.pyimport("spiralshell.web.browser.in_worker").serve(knowledge);
    } catch (error) {
      reportError(error);
    }
  },
  { once: true },
);
