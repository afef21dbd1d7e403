"""The thin layer that touches the browser. It runs only in Pyodide."""
