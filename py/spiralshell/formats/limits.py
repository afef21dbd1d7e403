"""How much input is accepted. Anything past these is refused before it is worked on."""

from spiralshell.phrases import Reason

MAX_FILE_BYTES = 5_000_000
MAX_BACKUP_BYTES = 25_000_000  # above all that a browser lets a site store
MAX_LINK_LENGTH = 200_000
MAX_UNPACKED_BYTES = 100_000  # of the study in a link
MAX_CHAPTERS = 64
MAX_MOVES = 5_000
MAX_VARIATION_DEPTH = MAX_MOVES  # no order of a game's variations nests them deeper
MAX_NAME_LENGTH = 80

TOO_MANY_MOVES = Reason("too-many-moves", "A game may have at most {limit} moves.")
FILE_TOO_LARGE = Reason("file-too-large", "This file is larger than the limit of {megabytes} MB.")
TOO_MANY_CHAPTERS = Reason("too-many-chapters", "A study may have at most {limit} chapters.")
