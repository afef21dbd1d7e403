"""What a review leaves for a player: cards of mistakes, and the themes of each game."""

from dataclasses import replace

from spiralshell.errors import SpiralShellError
from spiralshell.games import Game, rules_for
from spiralshell.session.seats import Friend, Person
from spiralshell.session.session import Session
from spiralshell.storage.deck import Card, Task
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.verdicts import Review, Verdict


def own_side(storage: Storage, saved: SavedGame) -> str | None:
    """The side that the player had, if that is known."""
    sides = rules_for(saved.variant).sides if saved.id else ()
    return next((side for side in sides if player_of(saved, side) == storage.player.id), None)


def player_of(saved: SavedGame, side: str) -> str | None:
    """Between two people with no names, nothing says who had which side."""
    if not saved.id:
        return None
    index = rules_for(saved.variant).sides.index(side)
    is_clear = saved.seats[index].name or not isinstance(saved.seats[1 - index], Person)
    return saved.players[index] or None if is_clear else None


def as_shown(storage: Storage, saved: SavedGame, session: Session) -> Session:
    """Whoever played a game that is not the player's own is not called “You”."""
    if not session.you or own_side(storage, saved):
        return session
    first, second = (Friend(s.name) if isinstance(s, Person) else s for s in session.seats)
    return replace(session, seats=(first, second))


def file_review(storage: Storage, saved: SavedGame, review: Review) -> None:
    """Each side's mistakes go to the deck of whoever played it."""
    rules = review.game.rules
    for side in rules.sides:
        if player := player_of(saved, side):
            deck = storage.deck(player)
            deck.add(saved, rules.name, [_task(verdict) for verdict in review.to_fix(side)])
            if saved.result:
                deck.note_themes(rules.name, saved.created, review.themes(side))


def _task(verdict: Verdict) -> Task:
    return Task(
        variant=verdict.before.variant,
        position=str(verdict.before.position),
        played=verdict.played.text,
        best=verdict.best,
        outcome=verdict.outcome,
    )


def verdict_on(card: Card) -> Verdict | None:
    """None for a damaged card."""
    task = card.task
    try:
        game = Game(task["variant"], task["position"])
        game.play_all(task["best"]["line"])
        after = game.play(task["played"])
        after.play_all(task["outcome"]["line"])
    except SpiralShellError:
        return None
    is_whole = task["best"]["line"] and (task["outcome"]["line"] or after.result)
    return Verdict(game, after.moves[0], task["best"], task["outcome"]) if is_whole else None
