"""The browser's own speech. Only local voices are used: the others send their text away."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from pyodide.ffi import create_proxy

import js
from spiralshell.web.seams.platform import Cancel

_SECONDS_TO_FALL_SILENT = 0.1  # what is said straight after `cancel` may be cancelled too
_RATE = 0.9
_JOKE_VOICES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")


class Voice:
    def __init__(self, later: Callable[[float, Callable[[], object]], Cancel]) -> None:
        self._later = later
        self._speech: Any = getattr(js, "speechSynthesis", None)
        self._chosen: dict[str, Any] = {}  # by language; a Mac lists some two hundred
        self._cancel_waiting: Cancel = lambda: None
        self._is_awake, self._silent_at = False, 0.0

    def watch(self, changed: Callable[[], object]) -> None:
        """Chrome lists its voices only some time after it is first asked for them."""

        def heard(_event: Any) -> None:
            self._chosen.clear()
            changed()

        if self._speech:
            self._speech.onvoiceschanged = create_proxy(heard)
            self._speech.getVoices()

    def knows(self, language: str) -> bool:
        return bool(self._voice(language))

    def wake(self) -> None:
        """iOS stays silent until something, even nothing, has been said during a tap."""
        if self._speech and not self._is_awake:
            self._is_awake = True
            self._speech.speak(js.SpeechSynthesisUtterance.new(""))

    def say(self, text: str, language: str) -> None:
        self.hush()
        if voice := self._voice(language):
            utterance = js.SpeechSynthesisUtterance.new(text)
            utterance.voice, utterance.lang, utterance.rate = voice, _tag(voice), _RATE
            if (wait := self._silent_at - monotonic()) > 0:
                self._cancel_waiting = self._later(wait, lambda: self._speech.speak(utterance))
            else:  # at once, since this may be the tap that turned speech on
                self._speech.speak(utterance)

    def hush(self) -> None:
        self._cancel_waiting()
        if self._speech and (self._speech.speaking or self._speech.pending):
            self._speech.cancel()
            self._silent_at = monotonic() + _SECONDS_TO_FALL_SILENT

    def _voice(self, language: str) -> Any:
        if self._speech and not self._chosen.get(language):
            voices = [
                voice
                for voice in self._speech.getVoices()
                if voice.localService and _tag(voice).partition("-")[0] == language
            ]
            self._chosen[language] = max(voices, key=_merit, default=None)
        return self._chosen.get(language)


def _merit(voice: Any) -> tuple[bool, bool, bool]:
    is_familiar = _tag(voice) in list(js.navigator.languages)
    return not voice.voiceURI.startswith(_JOKE_VOICES), voice.default, is_familiar


def _tag(voice: Any) -> str:
    return str(voice.lang).replace("_", "-")  # Android writes `fr_FR`
