"""What a review looks like before its exercises, and after them."""

import htpy as h

from spiralshell.games import move_number
from spiralshell.language import tr, trn
from spiralshell.session.seats import Person
from spiralshell.session.session import Session
from spiralshell.study.appraisal import Findings
from spiralshell.study.retry import summary
from spiralshell.web.board.stage import BoardState, stage, status_line
from spiralshell.web.screens.review.retry import NEXT
from spiralshell.web.seams.actions import Action, ActionWith
from spiralshell.web.seams.commands import GO, NEW_GAME
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.seat import PlayerBar

WHOLE_GAME, REVIEW_SIDE = Action("whole_game"), ActionWith("review_side", str)


def whole_game_button() -> h.Node:
    return button(tr("Whole game"), WHOLE_GAME, "graph")


def waiting(board: BoardState, session: Session, side: str, fraction: float) -> h.Node:
    task = tr("Reviewing the game…")
    progress = h.progress(value=f"{fraction:.2f}", aria_label=task)
    return _overview(board, session, side, task, progress, _begin(enabled=False))


def opening(
    board: BoardState, session: Session, side: str, findings: Findings, count: int
) -> h.Node:
    """`count` is how many exercises follow."""
    story = " ".join(map(tr, summary(findings, session.game, side, session.result)))
    best = h.p(".praise")[tr("Your best move glows: no other was as good.")]
    if not session.sides_of(Person):
        story = _told_of_others(session, findings)
        best = h.p(".praise")[tr("The best move glows: no other was as good.")]
    to_do = h.p[trn("Let us fix {count} mistake.", "Let us fix {count} mistakes.", count)]
    message = [findings["best_ply"] is not None and best, bool(count) and to_do]
    return _overview(board, session, side, story, message, _begin() if count else _new_game())


def _told_of_others(session: Session, findings: Findings) -> str:
    ending = narration.headline(session) if session.result else tr("This game is not over yet.")
    if not findings["slips"]:
        return f"{ending} {tr('I found no turning point, and no clear mistake.')}"
    number, _ = move_number(findings["slips"][0]["ply"] + 1, session.game.starter)
    if findings["has_turning_point"]:
        return f"{ending} {tr('Move {number} was the turning point.', number=number)}"
    return f"{ending} {tr('Move {number} was the weakest.', number=number)}"


def closing(board: BoardState, session: Session, side: str, kept: int) -> h.Node:
    """`kept` is how many mistakes joined the deck, which may be more than were set."""
    words = trn(
        "I kept {count} mistake from it. It comes back on other days, in Me.",
        "I kept {count} mistakes from it. They come back on other days, in Me.",
        kept,
    )
    message = bool(kept) and h.p[words]
    return _overview(board, session, side, tr("That is all for this game."), message, _new_game())


def _begin(*, enabled: bool = True) -> h.Node:
    return button(tr("Find a better move"), NEXT, "hint", "primary", enabled=enabled)


def _new_game() -> h.Node:
    return button(tr("New game"), NEW_GAME, "plus", "primary")


def _overview(
    board: BoardState, session: Session, side: str, task: str, message: h.Node, main: h.Node
) -> h.Node:
    game, other = session.game, session.game.rules.opponent(side)
    seats = zip(game.rules.sides, narration.player_names(session.seats), strict=True)
    names = {each: name or narration.side_name(game, each) for each, name in seats}
    if side == session.you:
        heading, last = tr("Review"), button(tr("Me"), GO(Route(Page.GAMES)), "me")
    else:
        heading = tr("Review: {name}", name=names[side])
        last = button(names[other], REVIEW_SIDE(other), "rematch")
    return stage(
        board,
        tr("Review"),
        message=message,
        task=[h.div[h.h2[heading]], status_line(task)],
        controls=[whole_game_button(), main, last],
        bars=[PlayerBar(side, names[side]), PlayerBar(other, names[other])],
        style="exercise",
    )
