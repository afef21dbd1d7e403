"""Picks the fastest form that a game has."""

from functools import lru_cache

from spiralshell.engine import network
from spiralshell.engine.forms.form import Form
from spiralshell.engine.forms.plain import PlainForm
from spiralshell.games import rules_for


@lru_cache(maxsize=8)
def form_for(variant: str, files: tuple[str, ...]) -> Form:
    """`files` comes from `knowledge.files_for`. Forms build their tables when imported."""
    rules = rules_for(variant)
    if rules.name == "retsami":
        from spiralshell.engine.forms.retsami import RetsamiForm

        return RetsamiForm(rules.settings, network.load(files[0]))
    if rules.name == "mill":
        from spiralshell.engine.forms.mill import MillForm

        return MillForm(rules.settings, network.load(files[0]))
    return PlainForm(rules)
