"""Frozen: every release must open these files as they are."""

import json
from pathlib import Path

from tests.web.fake_browser import FakeStorage

_FOLDER = Path(__file__).parent
VERSION_1 = (_FOLDER / "backup-version-1.json").read_bytes()
VERSION_2 = (_FOLDER / "backup-version-2.json").read_bytes()
FAMILY = (_FOLDER / "backup-version-2-family.json").read_bytes()
PROGRESS = (_FOLDER / "backup-version-2-progress.json").read_bytes()
VERSION_3 = (_FOLDER / "backup-version-3.json").read_bytes()
STUDIES = (_FOLDER / "backup-version-3-studies.json").read_bytes()


def storage_of(backup):
    entries = json.loads(backup)["entries"]
    return FakeStorage({f"spiralshell:{key}": text for key, text in entries.items()})
