"""The README's commands. Each sets up what it needs in `.venv` first.

python3 tools/run.py play [--port N] [--no-browser]
python3 tools/run.py test [pytest arguments]
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*arguments: str) -> None:
    if status := subprocess.run([PYTHON, *arguments], cwd=ROOT).returncode:
        raise SystemExit(status)


def install(extras: str) -> None:
    """Installing builds the site too, so what runs is always the checkout as it stands."""
    print("Installing and building. The first time takes a minute or two.", flush=True)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}")


def play(arguments: list[str]) -> None:
    install("")
    python("-m", "spiralshell", "play", *arguments)


def test(arguments: list[str]) -> None:
    install("[dev]")
    if not (os.environ.get("CHROMIUM") or shutil.which("chromium")):
        python("-m", "playwright", "install", "chromium")
    python("-m", "ruff", "check")
    python("-m", "ruff", "format", "--check")
    python("-m", "mypy")
    python("-m", "pytest", "--numprocesses=2", "--dist=worksteal", *arguments)


if __name__ == "__main__":
    command = {"play": play, "test": test}.get(sys.argv[1] if sys.argv[1:] else "")
    if not command:
        raise SystemExit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit("Spiral & Shell needs Python 3.11 or later.")
    try:
        command(sys.argv[2:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None
