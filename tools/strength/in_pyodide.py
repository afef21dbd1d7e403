"""Run a module inside Pyodide, under Node: by default, the engine speaking UGI."""

import os
import sys
from pathlib import Path

from tools.build.runtime import pyodide_directory

LAUNCHER = Path(__file__).with_suffix(".mjs")
REPOSITORY = Path(__file__).parents[2]


def main() -> None:
    module = sys.argv[1:] or ["tools.strength.threadless_engine"]
    try:
        os.execvp("node", ["node", *map(str, (LAUNCHER, pyodide_directory(), REPOSITORY)), *module])
    except FileNotFoundError:
        raise SystemExit("This needs Node 20 or later on the PATH.") from None


if __name__ == "__main__":
    main()
