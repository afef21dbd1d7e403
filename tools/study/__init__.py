"""The programs that make and measure the study material. See docs/study.md."""

from pathlib import Path

from spiralshell import study

DATA = Path(study.__file__).parent / "data"
