"""Quiet sounds, made on the spot."""

from typing import Any

import js
from spiralshell.web.browser.ffi import request
from spiralshell.web.seams.platform import Sound

_NOTES: dict[Sound, tuple[int, ...]] = {  # in hertz
    "move": (330,),
    "take": (392, 262),
    "mill": (523, 659, 784),
    "win": (392, 523, 659, 784, 659, 784, 1047),
    "loss": (392, 349, 330, 262),
    "draw": (392, 494, 392),
    "refusal": (165,),
}
_VOLUME = 0.08
_SECONDS_APART, _SECONDS_EACH = 0.08, 0.16


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None

    @property
    def is_awake(self) -> bool:
        return bool(self._audio and self._audio.state == "running")

    def wake(self) -> None:
        """Browsers let sound start only on a click or a key, and phones put it back to sleep."""
        if not self._audio and hasattr(js, "AudioContext"):
            self._audio = js.AudioContext.new()
        if self._audio and self._audio.state != "running":
            request(self._audio, "resume")

    def play(self, sound: Sound) -> None:
        audio = self._audio
        if not self.is_awake:
            return
        for index, frequency in enumerate(_NOTES[sound]):
            start = audio.currentTime + index * _SECONDS_APART
            tone, fade = audio.createOscillator(), audio.createGain()
            tone.type, tone.frequency.value = "triangle", frequency
            fade.gain.setValueAtTime(_VOLUME, start)
            fade.gain.exponentialRampToValueAtTime(0.001, start + _SECONDS_EACH)
            tone.connect(fade).connect(audio.destination)
            tone.start(start)
            tone.stop(start + _SECONDS_EACH)
