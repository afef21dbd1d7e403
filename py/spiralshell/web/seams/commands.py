"""The actions that several screens share, and their keys. A screen's own are in its view."""

from spiralshell.storage.settings import Switch
from spiralshell.web.seams.actions import Action, ActionWith
from spiralshell.web.seams.routes import read_route, write_route

GO = ActionWith("go", read_route, write_route)
CLOSE = Action("close")
DISMISS = ActionWith("dismiss", str)
SWITCH = ActionWith("switch", Switch)
CHOOSE_GAME = ActionWith("game", str)
NEW_GAME = Action("new_game")
PLAY_LEVEL = ActionWith("play_level", int)
FIRST_GAME = Action("first_game")
SHOW_PLAYERS = Action("show_players")
SHOW_IMPORT = Action("show_import")
SHOW_SETTINGS = Action("show_settings")
SHOW_SHORTCUTS = Action("show_shortcuts")
SHOW_ABOUT = Action("show_about")
BACK_UP, SAVE_COPY, UNDO_IMPORT = map(Action, ("back_up", "save_copy", "undo_import"))
RESTART_ENGINE = Action("restart_engine")
UPDATE = Action("update")

TAP = ActionWith("tap", str)
DROP = ActionWith("drop", str)  # on a cell; empty for off the board
STEP = ActionWith[list[str]]("step", str.split, " ".join)  # an arrow key, and the cell it was on
CANCEL = Action("cancel")
TURN_BOARD = Action("turn_board")
FOCUS_BOARD = Action("focus_board")
FOCUS_ENTRY = Action("focus_entry")
READ_POSITION = Action("read_position")
READ_LAST_MOVE = Action("read_last_move")

BACK, FORWARD, FIRST, LAST = map(Action, ("back", "forward", "first", "last"))
JUMP = ActionWith("jump", int)
HINT = Action("hint")
TAKE_BACK = Action("take_back")
SHARE = Action("share")
RESUME = ActionWith("resume", str)  # a saved game, by its id
ANALYSE = Action("analyse")
PLAY_ON = Action("play_on")

KEYS = {
    "Escape": CANCEL,
    "ArrowLeft": BACK,
    "ArrowRight": FORWARD,
    "Home": FIRST,
    "End": LAST,
    "?": SHOW_SHORTCUTS,
    "b": FOCUS_BOARD,
    "f": TURN_BOARD,
    "h": HINT,
    "l": READ_LAST_MOVE,
    "m": FOCUS_ENTRY,
    "n": NEW_GAME,
    "p": READ_POSITION,
    "u": TAKE_BACK,
}
