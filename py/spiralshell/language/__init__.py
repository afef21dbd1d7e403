"""The catalogue: every string that a player reads passes through here.

English is written in the source. Each other language is one `.po` file in this folder, which the
build compiles for the page.
"""

import gettext
from io import BytesIO

from spiralshell.errors import SpiralShellError
from spiralshell.phrases import Phrase

SOURCE_LANGUAGE = "en"

_code = SOURCE_LANGUAGE
_catalogue = gettext.NullTranslations()


def use(code: str, compiled_catalogue: bytes | None = None) -> None:
    """Switch language. The source language needs no catalogue."""
    global _code, _catalogue
    _code = code
    _catalogue = (
        gettext.GNUTranslations(BytesIO(compiled_catalogue))
        if compiled_catalogue
        else gettext.NullTranslations()
    )


def current() -> str:
    return _code


def tr(template: str, /, **values: object) -> str:
    """Translate a template and fill it in."""
    return _fill(_catalogue.gettext(template), values)


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a template whose form depends on `{count}`."""
    return _fill(_catalogue.ngettext(singular, plural, count), {"count": count, **values})


def say(phrase: Phrase) -> str:
    return tr(phrase.template, **phrase.values)


def explain(error: SpiralShellError) -> str:
    return say(error.phrase)


def _fill(template: str, values: dict[str, object]) -> str:
    return template.format(**{name: _in_words(value) for name, value in values.items()})


def _in_words(value: object) -> object:
    if isinstance(value, Phrase):
        return say(value)
    if isinstance(value, SpiralShellError):
        return explain(value)
    return value
