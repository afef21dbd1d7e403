"""Retsami, by John Wildsmith: a race up a spiral."""

from spiralshell.games.retsami.rules import RetsamiRules

RULES = RetsamiRules
