"""The player's settings, with their defaults."""

from spiralshell.difficulty import DEFAULT_LEVEL, LEVELS
from spiralshell.formats.stored.notebook import Notebook
from spiralshell.language import SOURCE_LANGUAGE
from spiralshell.web.platform import Platform

SWITCHES = {
    "sound": True,
    "coordinates": True,
    "threats": False,
    "face_to_face": False,
    "shortcuts": True,
    "welcome": True,
}


class Preferences:
    def __init__(self, notebook: Notebook, platform: Platform) -> None:
        self.notebook = notebook
        self._platform = platform

    def is_on(self, switch: str) -> bool:
        return self.notebook.get(switch, SWITCHES[switch])

    def flip(self, switch: str) -> None:
        self.notebook.update({switch: not self.is_on(switch)})

    @property
    def language(self) -> str:
        wanted = [self.notebook.get("language", ""), *self._platform.preferred_languages]
        return next((code for code in wanted if code in self._platform.languages), SOURCE_LANGUAGE)

    @property
    def theme(self) -> str:
        chosen = self.notebook.get("theme", "")
        if chosen in ("light", "dark"):
            return chosen
        return "dark" if self._platform.prefers_dark else "light"

    @property
    def level(self) -> int:
        level = self.notebook.get("level", DEFAULT_LEVEL)
        return level if level in LEVELS else DEFAULT_LEVEL
