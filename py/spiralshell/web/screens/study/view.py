"""What the study board looks like: in one sentence, and in depth."""

from collections.abc import Sequence

import htpy as h

from spiralshell.formats.records import Node
from spiralshell.formats.records.display import shown_comment
from spiralshell.games import Game, Result, move_number
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.session.seats import Person
from spiralshell.session.session import Session
from spiralshell.study.verdicts import GRADE_LABELS, Review, Verdict
from spiralshell.web.board.stage import BoardState, stage, status_line, steppers, turn_button
from spiralshell.web.runner.series import NEXT
from spiralshell.web.screens.study.advisor import SWITCH_ENGINE
from spiralshell.web.screens.study.book import departure
from spiralshell.web.screens.study.graph import SHOW_PLY, graph
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, ActionWith
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button, choices
from spiralshell.web.widgets.icons import icon
from spiralshell.web.widgets.move_list import number_of
from spiralshell.web.widgets.seat import PlayerBar

FIX, PLAY_BETTER = ActionWith("fix", int), Action("play_better")
COMMENT, CHOOSE_PEN, REVIEW_SIDE = (ActionWith(n, str) for n in ("comment", "pen", "review_side"))
PROMOTE, ASK_TO_PRUNE, PRUNE = map(Action, ("promote", "ask_to_prune", "prune"))
NEXT_MISTAKE, SHOW_BETTER = Action("next_mistake"), Action("show_better")
SHOW_MORE, EDIT = Action("show_more"), Action("edit")

_LONGEST_COMMENT = 2000


def summary(
    board: BoardState,
    session: Session,
    review: Review,
    side: str,
    bars: Sequence[PlayerBar],
    kept: int | None,
) -> h.Node:
    """Once the exercises are over, `kept` is how many of them joined the deck."""
    game, to_fix, is_you = session.game, review.to_fix(side), bool(session.sides_of(Person))
    main = button(tr("Find a better move"), NEXT, "hint", "primary", enabled=bool(to_fix))
    story, message = tr("Reviewing the game…"), None
    if kept is not None:
        words = trn(
            "I kept {count} mistake from it. It comes back on other days, in Me.",
            "I kept {count} mistakes from it. They come back on other days, in Me.",
            kept,
        )
        story, message = tr("That is all for this game."), h.p[words] if kept else None
    elif review.is_complete:
        story = " ".join(map(tr, review.summary(side, session.result, is_you=is_you)))
        praise = tr("Your best move glows: no other was as good.")
        if not is_you:
            story = f"{narration.headline(session)} {story}" if session.result else story
            praise = tr("The best move glows: no other was as good.")
        message = h.p(".praise")[praise] if review.best_move(side) else None
    if kept is not None or (review.is_complete and not to_fix):
        main = button(tr("New game"), commands.NEW_GAME, "plus", "primary")
    names = {bar.side: bar.name or narration.side_name(game, bar.side) for bar in bars}
    heading, last = tr("Review"), button(tr("Me"), commands.GO(Route(Page.GAMES)), "me")
    if side != session.you:
        heading, other = tr("Review: {name}", name=names[side]), game.rules.opponent(side)
        last = button(tr("Review: {name}", name=names[other]), REVIEW_SIDE(other), "analysis")
    return stage(
        board,
        tr("Review"),
        message=[message, kept is None and departure(review)],
        panel=graph(game, review, board.game.ply, side),
        task=[h.div[h.h2[heading], _progress(review)], status_line(story)],
        controls=[whole_game_button(to_fix[0].ply if to_fix else game.ply), main, last],
        bars=bars,
        style="exercise",
    )


def _progress(review: Review) -> h.Node:
    bar = h.progress(value=f"{review.fraction:.2f}", aria_label=tr("Reviewing the game…"))
    return bar if review.game.ply and not review.is_complete else None


def whole_game_button(ply: int) -> h.Node:
    return button(tr("Whole game"), SHOW_PLY(ply), "graph")


def move_heading(after: Game) -> str:
    return tr("Move {number}", number=move_number(after.ply, after.starter)[0])


def status(game: Game, result: Result | None, verdict: Verdict | None) -> str:
    if not verdict:
        return narration.status(game, result)
    grade = tr("The turning point") if verdict.is_turning_point else GRADE_LABELS[verdict.grade]
    return tr("{move}: {remark}", move=f"{number_of(game)} {verdict.played}", remark=grade)


def finding(verdict: Verdict, why: Phrase) -> h.Node:
    """The better move is kept back until it is asked for."""
    return [
        h.p(".remark")[tr(why)],
        h.div(".offers")[
            button(tr("Find a better move"), FIX(verdict.ply), "hint", "small primary"),
            button(tr("Show the answer"), SHOW_BETTER, style="small"),
        ],
    ]


def analysis(
    board: BoardState,
    title: str,
    node: Node,
    bars: Sequence[PlayerBar],
    *,
    status: str,
    engine: h.Node,
    finding: h.Node,
    heading: h.Node,
    panel: h.Node,
    moves: h.Node,
    is_engine_on: bool,
    review: Review,
    is_saved: bool,
) -> h.Node:
    saved = h.span("#saved", title=tr("Saved in My games"))[icon("check"), tr("Saved")]
    lead = shown_comment(node.lead)
    return stage(
        board,
        title,
        task=[
            h.div[heading or h.h2[title], _progress(review), is_saved and saved],
            status_line(status),
        ],
        status=engine,
        message=[
            heading and h.h2(".note")[title],
            finding,
            lead and h.p(".remark")[lead],
            _comment(node),
        ],
        panel=panel,
        moves=moves,
        controls=[
            button(tr("Computer"), SWITCH_ENGINE, "analysis", pressed=is_engine_on),
            button(tr("Mistakes"), NEXT_MISTAKE, "flag", enabled=bool(review.verdicts))
            if review.game.ply
            else button(tr("Set up"), EDIT, "edit"),
            button(tr("Share"), commands.SHARE, "share"),
            button(tr("More"), SHOW_MORE, "more"),
            steppers(bool(node.parent), bool(node.children)),
        ],
        bars=bars,
        style="study analysis",
    )


def _comment(node: Node) -> h.Element:
    """The style sheet lays a copy of the text under the field, which so grows with it."""
    text = shown_comment(node.comment)
    return h.div("#comment", data_text=text)[
        h.textarea(
            id=f"comment-{id(node)}",  # so that each move has a field of its own
            rows=1,
            maxlength=max(_LONGEST_COMMENT, len(node.comment)),
            placeholder=tr("Add a comment"),
            aria_label=tr("Add a comment"),
            data_action=COMMENT.name,
            data_draft=True,
        )[text]
    ]


def tools(board: BoardState, pen: str, is_aside: bool, can_prune: bool, has_game: bool) -> h.Node:
    """With no game, Set up is in the bar."""
    colours = {"G": tr("Green"), "R": tr("Dark red"), "B": tr("Blue"), "Y": tr("Yellow")}
    how = tr("To draw, drag with the right button, or hold a finger still and then slide it.")
    return [
        h.div(".actions")[
            button(tr("Make this the main line"), PROMOTE, "promote", enabled=is_aside),
            button(tr("Delete this move"), ASK_TO_PRUNE, "trash", enabled=can_prune),
            button(
                tr("Play on from here"), commands.PLAY_ON, "play", enabled=not board.game.result
            ),
            has_game and button(tr("Set up"), EDIT, "edit"),
            turn_button(board),
        ],
        choices(tr("Arrows and rings"), CHOOSE_PEN, colours, pen, how),
    ]
