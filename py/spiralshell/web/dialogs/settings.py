"""Language, theme and the switches."""

import htpy as h

from spiralshell.language import tr
from spiralshell.web.screen import Dialog
from spiralshell.web.views.widgets import choices, switch


class Settings(Dialog):
    def title(self) -> str:
        return tr("Settings")

    def on_choose(self, choice: str) -> None:
        name, _, value = choice.partition("=")
        self.app.preferences.notebook.update({name: value})
        self.app.use_language()

    def on_switch(self, name: str) -> None:
        self.app.preferences.flip(name)

    def view(self) -> h.Node:
        preferences = self.app.preferences
        languages = {
            code: h.span(lang=code)[name] for code, name in self.app.platform.languages.items()
        }
        themes = {"": tr("Like the device"), "light": tr("Day"), "dark": tr("Night")}
        switches = {
            "sound": tr("Sounds"),
            "coordinates": tr("Names of squares and points"),
            "threats": tr("Show threats"),
            "face_to_face": tr("Face to face: turn the far player’s strip round"),
            "shortcuts": tr("Single-key shortcuts"),
        }
        return [
            choices(tr("Language"), "language", languages, preferences.language),
            choices(tr("Theme"), "theme", themes, preferences.notebook.get("theme", "")),
            [switch(label, name, preferences.is_on(name)) for name, label in switches.items()],
        ]


DIALOG = Settings
