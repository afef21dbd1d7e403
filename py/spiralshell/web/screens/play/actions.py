"""The play screen's own actions."""

from spiralshell.web.dialogs.new_game_view import Against
from spiralshell.web.seams.actions import Action, ActionWith
from spiralshell.web.seams.routes import Page

PAUSE, ASK_TO_RESIGN, OFFER_DRAW = map(Action, ("pause", "ask_to_resign", "offer_draw"))
RESIGN = ActionWith("resign", str)
ANSWER_DRAW = ActionWith("answer_draw", "True".__eq__)
REMATCH = ActionWith("rematch", int)  # at this level; 0 for the same
STUDY = ActionWith("study", Page)
SHOW_MORE, SWITCH_HELP, LAST_CHANCE = map(Action, ("show_more", "switch_help", "last_chance"))
SEND, SENT, COPY_MOVE = map(Action, ("send_move", "sent", "copy_move"))
HIDE_WELCOME = Action("hide_welcome")
NAME_PLAYERS, JOIN = Action("name_players"), Action("join")
VOUCH, CHANGE_SIDES = ActionWith("vouch", "True".__eq__), Action("change_sides")
CLAIM_GAME = ActionWith("claim_game", str)  # for the player with this id
PLAY_ON = ActionWith("play_on_against", Against)
