"""The numbers of the computer's levels, shared by links, saved games, the page and the engine."""

WEAKEST, STRONGEST = 1, 8
LEVELS = range(WEAKEST, STRONGEST + 1)
DEFAULT_LEVEL = 2
