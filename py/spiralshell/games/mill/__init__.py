"""Pentagon Mill, published by Ludens Planet: morris on five sides."""

from spiralshell.games.mill.rules import MillRules

RULES = MillRules
