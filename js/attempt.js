// Calls a method that returns a promise, and reports failure as a value. Pyodide never wakes the
// caller when WebKit rejects with an exception that has no stack.
globalThis.attempt = async (owner, method, ...inputs) => {
  try {
    return { value: await owner[method](...inputs), error: "" };
  } catch (error) {
    return { error: String(error) };
  }
};
