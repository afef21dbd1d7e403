"""The yardstick: our own baseline opponent, a plain native engine that speaks UGI.

Strength figures are measured against it, so its play must not change.
"""

import os
import subprocess
from pathlib import Path

SOURCE = Path(__file__).parent
BUILD = SOURCE.parents[1] / "build"


def build() -> Path:
    return compiled(SOURCE, "yardstick", "-O2")


def compiled(folder: Path, name: str, *tuning: str) -> Path:
    """Compile a program that uses these rules with g++, unless it is newer than its source."""
    binary = BUILD / (f"{name}.exe" if os.name == "nt" else name)
    sources = [*SOURCE.glob("*.[ch]pp"), *folder.glob("*.[ch]pp")]
    if not binary.exists() or binary.stat().st_mtime < max(s.stat().st_mtime for s in sources):
        BUILD.mkdir(exist_ok=True)
        options = ["-std=c++20", "-march=native", *tuning]
        subprocess.run(["g++", *options, "-o", binary, folder / "main.cpp"], check=True)
    return binary
