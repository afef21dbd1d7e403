"""Language, theme, board and the switches."""

from enum import StrEnum, auto

import htpy as h

from spiralshell import language
from spiralshell.games.look import BoardStyle
from spiralshell.language import tr
from spiralshell.storage.settings import Help, Switch, Theme
from spiralshell.web.seams.actions import ActionWith, on
from spiralshell.web.seams.commands import SHOW_ABOUT, SHOW_SHORTCUTS, SWITCH
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, choices, switch


class Audio(StrEnum):
    SILENT = auto()
    SOUNDS = auto()
    SPEECH = auto()  # and sounds


AUDIO = ActionWith("audio", Audio)
LANGUAGE, THEME = ActionWith("language", str), ActionWith("theme", Theme)
HELP, BOARD = ActionWith("help", Help), ActionWith("board_style", BoardStyle)


class SettingsDialog(Dialog):
    def __init__(self, ui: Ui) -> None:
        self._ui, self.settings = ui, ui.settings

    def title(self) -> str:
        return tr("Settings")

    @on(LANGUAGE)
    def choose_language(self, code: str) -> None:
        self.settings.language = code

    @on(THEME)
    def choose_theme(self, theme: Theme) -> None:
        self.settings.theme = theme

    @on(BOARD)
    def choose_board(self, style: BoardStyle) -> None:
        self.settings.board = style

    @on(HELP)
    def choose_help(self, choice: Help) -> None:
        self.settings.help = choice

    @on(AUDIO)
    def choose_audio(self, audio: Audio) -> None:
        self.settings.turn(Switch.SOUND, on=audio is not Audio.SILENT)
        self.settings.turn(Switch.SPEECH, on=audio is Audio.SPEECH)
        if audio is Audio.SPEECH:
            self._ui.say(tr("Hello! I will read to you."))
        else:
            self._ui.platform.voice.hush()

    @on(SWITCH)
    def flip(self, name: Switch) -> None:
        self.settings.turn(name, on=not self.settings.is_on(name))

    def render(self) -> h.Node:
        names = self._ui.platform.languages
        languages = {code: h.span(lang=code)[name] for code, name in names.items()}
        themes = {
            Theme.DEVICE: tr("Like the device"),
            Theme.LIGHT: tr("Day"),
            Theme.DARK: tr("Night"),
        }
        boards = {
            BoardStyle.ILLUSTRATED: tr("Illustrated"),
            BoardStyle.WOOD: tr("Wood"),
            BoardStyle.INK: tr("Ink"),
        }
        helps = {
            Help.LOW_LEVELS: tr("Levels 1 to 3"),
            Help.ALWAYS: tr("Always"),
            Help.NEVER: tr("Never"),
        }
        help_note = tr("Warns you when a piece could be taken. It never costs a crown.")
        switches = {
            Switch.COORDINATES: tr("Notation: names of squares, and moves"),
            Switch.FACE_TO_FACE: tr("Face to face: turn the far player’s strip round"),
            Switch.PREMOVES: tr("Premoves: choose your move while the computer thinks"),
        }
        return [
            choices(tr("Language"), LANGUAGE, languages, language.current()),
            choices(tr("Theme"), THEME, themes, self.settings.theme),
            choices(tr("Board"), BOARD, boards, self.settings.board),
            choices(tr("Show dangers"), HELP, helps, self.settings.help, help_note),
            self._audio(),
            [
                switch(text, SWITCH(name), self.settings.is_on(name))
                for name, text in switches.items()
            ],
            h.div(".actions")[
                button(tr("Keyboard"), SHOW_SHORTCUTS, "keyboard"),
                button(tr("About"), SHOW_ABOUT, "book"),
            ],
        ]

    def _audio(self) -> h.Node:
        is_on = self.settings.is_on
        if not self._ui.platform.voice.knows(language.current()):
            return switch(tr("Sounds"), SWITCH(Switch.SOUND), is_on(Switch.SOUND))
        labels = {
            Audio.SILENT: tr("Silence"),
            Audio.SOUNDS: tr("Sounds"),
            Audio.SPEECH: tr("Sounds and voice"),
        }
        chosen = Audio.SOUNDS if is_on(Switch.SOUND) else Audio.SILENT
        note = tr("The voice reads exercises aloud, and says the computer’s moves.")
        return choices(
            tr("Sound"), AUDIO, labels, Audio.SPEECH if is_on(Switch.SPEECH) else chosen, note
        )
