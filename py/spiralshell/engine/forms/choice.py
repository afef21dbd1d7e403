"""Picks the fastest form that a game has."""

from functools import lru_cache

from spiralshell.engine import knowledge, network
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
    if solved := [count for count, name in knowledge.ENDGAMES.items() if name in files]:
        from spiralshell.engine.forms.mill_endgames import MillEndgameForm

        return MillEndgameForm(rules.settings, network.load(files[0]), solved)
    if rules.name == "mill":
        from spiralshell.engine.forms.mill import MillForm

        return MillForm(rules.settings, network.load(files[0]))
    return PlainForm(rules)
