"""How much input is accepted. Anything past these is refused before it is worked on."""

from spiralshell.phrases import Reason

MAX_FILE_BYTES = 5_000_000
MAX_MOVES = 5_000
MAX_VARIATION_DEPTH = 50

TOO_MANY_MOVES = Reason("too-many-moves", "A game may have at most {limit} moves.")
FILE_TOO_LARGE = Reason("file-too-large", "This file is larger than the limit of {megabytes} MB.")
