"""What the play screen says: whose turn it is, what just happened, and how the game ended."""

import htpy as h

from spiralshell.characters import CHARACTERS
from spiralshell.language import tr
from spiralshell.session.seats import Computer, Friend
from spiralshell.session.session import Session
from spiralshell.study.beginner import risky_targets
from spiralshell.study.topics import has_topic
from spiralshell.web.board.stage import status_line
from spiralshell.web.dialogs.new_game_view import Against
from spiralshell.web.screens.play import actions
from spiralshell.web.screens.play.state import PlayState
from spiralshell.web.seams import commands
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.card import card
from spiralshell.web.widgets.controls import acting, button, link
from spiralshell.web.widgets.faces import player_name
from spiralshell.web.widgets.narration import headline
from spiralshell.web.widgets.portraits import portrait, prize


def verdict(session: Session) -> str:
    """Who won, and why."""
    assert session.result
    return f"{headline(session)} {tr(session.game.rules.describe(session.result))}"


def status(state: PlayState) -> h.Node:
    session = state.session
    if session.unsent == "move" and not session.result:
        return status_line(tr("Now send your move"))
    if not session.result:
        return status_line(headline(session))
    reason = tr(session.game.rules.describe(session.result))
    is_won = session.level and session.outcome == "win"
    picture = is_won and prize(session.earns_crown)
    words = status_line([h.b[headline(session)], " ", h.span[reason]])
    attributes = {"id": "result", "data-outcome": str(session.outcome)}
    return card(attributes, picture, [words, _sequel(state)], is_party=_is_party(session))


def _is_party(session: Session) -> bool:
    return session.outcome not in ("loss", "draw") and not all(
        isinstance(seat, Computer) for seat in session.seats
    )


def _sequel(state: PlayState) -> h.Node:
    session, winner = state.session, state.session.result and state.session.result.winner
    is_won = session.level and session.outcome == "win"
    notes = [tr("Your first win!")] * state.is_first_win
    if session.earns_crown:
        notes.append(tr("You earn a crown!"))
    elif state.is_first_win:
        notes.append(tr("You earn a star!"))
    elif is_won:
        notes.append(tr("A crown is for a whole game with no hint and no take-back."))
    if session.game.rules.rematch(winner).swaps_sides and not is_won:
        notes.append(tr("If you play again, the colours swap."))
    gentler = None
    if level := state.gentler_level:
        label = tr("Try {name}, who is gentler", name=CHARACTERS[level].name)
        gentler = button(label, actions.REMATCH(level), style="small")
    review = state.card_offers_review and button(
        tr("Review"), actions.STUDY(Page.REVIEW), "graph", "small"
    )
    return [bool(notes) and h.p(".note")[" ".join(notes)], h.div(".row")[review, gentler]]


def message(state: PlayState) -> h.Node:
    session = state.session
    if state.is_looking_back:
        back = button(tr("Back to the game"), commands.LAST, style="small")
        return h.p(".advice")[tr("You are looking at an earlier move."), " ", back]
    if state.pause == "elsewhere" and (isinstance(session.mover, Computer) or session.time_left):
        resume = button(tr("Play here"), actions.PAUSE, style="small")
        return h.p(".advice")[tr("This game is open in another tab."), " ", resume]
    if state.pause in ("asked", "failure") and not session.result:
        return h.p(".advice")[tr("Paused.")]
    response = tr(state.response) if state.response else ""
    if session.match:
        return _whose(state) or [_by_link(state, response), _safe_copy(state)]
    if session.result:
        return h.p(".remark")[response] if response else _safe_copy(state)
    news, tip = response or _colour(state) + _news(state), tr(state.tip) if state.tip else ""
    if session.is_guided and state.shows_dangers:
        return _guide(state, response or advice(state))
    lines = [tip and h.p(".remark")[tip], news and h.p[news]]
    return [lines[::-1] if response else lines, _offers(state)]


def advice(state: PlayState) -> str:
    """The one thing that a beginner is told now."""
    session, tip = state.session, tr(state.tip) if state.tip else ""
    if session.is_guided and state.shows_dangers:
        return tip or _colour(state) + _news(state) or _first_steps(session)
    return tip


def _guide(state: PlayState, words: str) -> h.Node:
    """One thing at a time: it is silent while the board itself has something to say."""
    picture = state.board.picture
    is_busy = picture.selected or picture.lit or picture.position != state.board.game.position
    if not words or is_busy or state.board.error:
        return None
    return h.div(".guide")[portrait(max(CHARACTERS)), h.p[words]]


def welcome(state: PlayState) -> h.Node:
    session, rules = state.session, state.session.game.rules
    if not (state.is_welcomed and has_topic(rules.name, "lessons")) or session.is_guided:
        return None
    is_asked = state.is_claimed or len(state.may_be) > 1
    if session.unsent or session.draw_offer or is_asked:  # one main thing at a time
        return None
    return h.div("#welcome.welcome")[
        h.p[tr(rules.tagline)],
        link(tr("Learn in five minutes"), Route(Page.LESSON, rules.name), style="button small"),
        button(tr("Hide"), actions.HIDE_WELCOME, "close", "bare"),
    ]


def _first_steps(session: Session) -> str:
    if session.game.ply < 2:
        return tr("{goal} I will help you.", goal=session.game.rules.tagline)
    if session.you == session.game.turn and risky_targets(session.game, None):
        return tr("A red triangle means that your piece could be taken there.")
    return ""


def _colour(state: PlayState) -> str:
    """Until their first move, a player whose colour a rematch has changed is told."""
    session, game = state.session, state.session.game
    is_swapped = state.is_rematch and game.rules.rematch(None).swaps_sides
    if not (is_swapped and session.you and game.ply <= game.rules.sides.index(session.you)):
        return ""
    return tr("This time you have {side}.", side=narration.side_name(game, session.you)) + " "


def _news(state: PlayState) -> str:
    """What the last move did, or why it was allowed."""
    session, game = state.session, state.session.game
    move, own, sentences = game.last_move, game.previous, [narration.remark(game)]
    is_yours = session.you == game.turn
    if move and move.taken and is_yours:
        name = narration.name_of(session, game.rules.opponent(game.turn)) or tr("Your friend")
        if move.taken != move.target:
            sentences = [tr("{name} made a mill and took one of your pieces.", name=name)]
        else:
            sentences.insert(0, tr("{name} took one of your pieces.", name=name))
    elif move and move.taken and session.you:
        sentences.insert(0, tr("You took a piece!"))
    elif is_yours and own and own.last_move and not own.last_move.taken and not sentences[0]:
        # The computer answers too fast for a person to read why their own mill removed nothing.
        sentences = [narration.remark(own)]
    is_helped = state.shows_dangers and not state.board.picture.selected  # with a free hand
    if move and move.taken and is_yours and is_helped and game.rules.taken_pieces_return:
        sentences = [sentences[0], tr("To bring it back, tap a free square in the water.")]
    return " ".join(filter(None, sentences))


def _offers(state: PlayState) -> h.Node:
    offers = [
        button(tr("Play the computer"), actions.PLAY_ON(Against.COMPUTER), style="small"),
        button(tr("With a friend"), actions.PLAY_ON(Against.FRIEND), style="small"),
        button(tr("Study it"), actions.STUDY(Page.ANALYSIS), style="small"),
    ] * state.is_shared
    offers += [button(tr("Join to my saved game"), actions.JOIN, style="small")] * state.can_join
    label = tr("What to do with this position")
    return h.div("#offers.offers", role="group", aria_label=label)[offers] if offers else None


def _safe_copy(state: PlayState) -> h.Node:
    if not state.is_copy_due or state.session.is_guided or state.session.unsent:
        return None
    save = button(tr("Save a copy"), commands.SAVE_COPY, style="small")
    return h.p("#safe-copy.advice.note")[tr("This browser may delete your games."), " ", save]


def _whose(state: PlayState) -> h.Node:
    """Asked beside the board, which takes moves all the same."""
    if len(state.may_be) < 2 or state.is_claimed:
        return None
    answers = (
        h.button(
            ".small", acting(actions.CLAIM_GAME(p.id)), type="button", data_answer=player_name(p)
        )[h.bdi[player_name(p)]]
        for p in state.may_be
    )
    return h.div("#who.offers")[h.b[tr("Whose game is this?")], answers]


def _by_link(state: PlayState, response: str) -> h.Node:
    session, game = state.session, state.session.game
    name = next(seat.name for seat in session.seats if isinstance(seat, Friend))
    name = name or tr("Your friend")
    if state.is_claimed:
        yes = button(tr("That is true"), actions.VOUCH(True), style="small")
        return h.p("#claim.advice.remark")[
            response, yes, button(tr("No"), actions.VOUCH(False), style="small")
        ]
    if session.unsent:
        return h.p(".advice")[response or tr("{name} has not been told yet.", name=name)]
    if session.draw_offer not in (None, session.you):
        accept = button(tr("Accept"), actions.ANSWER_DRAW(True), style="small")
        return h.p(".advice.remark")[tr("{name} offers a draw.", name=name), " ", accept]
    swap = state.doubts_side and button(tr("Change sides"), actions.CHANGE_SIDES, style="small")
    if isinstance(session.mover, Friend):
        return h.p(".advice")[response or tr("When the reply comes, open its link."), swap]
    side = narration.side_name(game, str(session.you))
    yours = (
        tr("You have {side}.", side=side) if (game.ply < 2 or swap) and not session.result else ""
    )
    words = " ".join(filter(None, (response, yours, "" if session.result else _news(state))))
    return words and h.p(class_=["remark", {"advice": bool(swap)}])[words, swap]
