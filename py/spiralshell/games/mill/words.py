"""What Pentagon Mill says to its players."""

from spiralshell.games.rules import Choice, Option
from spiralshell.phrases import Phrase, Reason

TITLE = Phrase("Pentagon Mill")
TITLE_WITH_TWELVE = Phrase("Moulin de 12")
TAGLINE = Phrase("Line up three pieces to take one. Whoever has only two left loses.")
LIGHT = Phrase("Light")
DARK = Phrase("Dark")

PIECES = Option(
    "pieces",
    Phrase("Pieces each"),
    {
        "9": Choice(Phrase("Nine"), Phrase("The usual game.")),
        "12": Choice(Phrase("Twelve"), Phrase("The Moulin de 12. There is less room!")),
    },
    evident=True,
)
FIRST = Option(
    "first",
    Phrase("Who starts"),
    {
        "l": Choice(LIGHT, Phrase("Light starts. The winner starts the next game.")),
        "d": Choice(DARK, Phrase("Dark starts. The winner starts the next game.")),
    },
    picks_starter=True,
)
REPEAT = Option(
    "repeat",
    Phrase("The same mill again"),
    {
        "forbidden": Choice(
            Phrase("Not allowed"),
            Phrase("The same three pieces cannot make the same mill again."),
        ),
        "no-capture": Choice(
            Phrase("Removes nothing"),
            Phrase("The same three pieces can make it again, but remove nothing."),
        ),
        "allowed": Choice(Phrase("Allowed"), Phrase("Every mill counts, even a used one.")),
    },
)
SHIELD = Option(
    "shield",
    Phrase("Pieces in a mill are safe"),
    {
        "always": Choice(
            Phrase("Always"),
            Phrase("If all your opponent’s pieces are in mills, you remove nothing."),
        ),
        "unless-all": Choice(
            Phrase("Not always"),
            Phrase("If all your opponent’s pieces are in mills, remove any of them."),
        ),
    },
)

TOO_FEW = Reason("too-few-pieces", "{loser} has fewer than three pieces left.")
BLOCKED = Reason("blocked", "{loser} cannot move.")

MUST_PLACE = Reason("must-place", "Place all your pieces first.")
HAND_EMPTY = Reason("hand-empty", "All your pieces are placed. Slide one along a line.")
NOT_LINKED = Reason("not-linked", "A piece slides just one step, along a line.")
NO_ROUTE = Reason("no-route", "No free path leads there. A piece never jumps.")
SPENT = Reason("spent-mill", "These three pieces already used this mill. Bring a new piece.")
MUST_REMOVE = Reason("must-remove", "This move makes a mill, so it must remove a piece.")
NO_MILL = Reason("no-mill", "This move makes no new mill, so it removes nothing.")
NOT_AN_ENEMY = Reason("not-an-enemy", "Pick one of your opponent’s pieces to remove.")
SHIELDED = Reason("shielded", "That piece is safe in its mill.")

BAD_SPENT_MILL = Reason(
    "bad-spent-mill",
    "“{text}” is not a used mill. It needs a line and three pieces of one side, like a1:a0a2b1.",
)
NOTHING_IS_SPENT = Reason("nothing-is-spent", "There are no used mills when every mill counts.")
ALREADY_LOST = Reason(
    "already-lost", "{side} has fewer than three pieces, so the game ended before this turn."
)

LONG_MOVE = Phrase("Only three pieces left? They can follow any free path.")
ALL_SHIELDED = Phrase("No piece can be removed. Pieces in a mill are safe.")
REPEATED_MILL = Phrase("This mill is already used, so it removes nothing.")
SHIELD_BROKEN = Phrase("All those pieces were in mills, so any of them could be removed.")

PLACE = Phrase("Tap an empty point to place a piece.")
PICK = Phrase("Tap the piece you want to move.")
AIM = Phrase("Now tap where it should go.")
REMOVE = Phrase("A mill! Tap one of your opponent’s pieces to remove it.")
