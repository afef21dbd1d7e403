"""Games in words: for the status line, and for players who cannot see the board."""

from datetime import datetime

from spiralshell.characters import CHARACTERS
from spiralshell.games import Game, Result
from spiralshell.games.look import look_for
from spiralshell.language import tr, trn
from spiralshell.session.seats import Computer, Person, Seats
from spiralshell.session.session import Session


def day(milliseconds: int) -> str:
    moment = datetime.fromtimestamp(milliseconds / 1000)
    return tr("{year}-{month}-{day}", year=moment.year, month=f"{moment:%m}", day=f"{moment:%d}")


def side_name(game: Game, side: str) -> str:
    return tr(game.rules.side_names[side])


def player_names(seats: Seats) -> list[str]:
    """By side. Empty for someone who has no name and is not the only person here."""
    is_alone = sum(isinstance(seat, Person) for seat in seats) == 1
    return [
        seat.name or CHARACTERS[seat.level].name
        if isinstance(seat, Computer)
        else seat.name or (tr("You") if is_alone and isinstance(seat, Person) else "")
        for seat in seats
    ]


def name_of(session: Session, side: str) -> str:
    return player_names(session.seats)[session.game.rules.sides.index(side)]


def record_names(seats: Seats) -> list[str]:
    """A record gives the computer's level, so that it can be played on."""
    you = tr("You") if any(isinstance(seat, Computer) for seat in seats) else ""
    return [
        seat.name
        or (tr("Computer, level {level}", level=seat.level) if isinstance(seat, Computer) else you)
        for seat in seats
    ]


def headline(session: Session) -> str:
    """Whose turn it is, or who won, as said to the player."""
    game, result = session.game, session.result
    side = result.winner if result else game.turn
    if side is None:
        return tr("It is a draw.")
    if side == session.you:
        return tr("You win!") if result else tr("Your turn")
    name = name_of(session, side)
    if result:
        colour = side_name(game, side)
        return tr("{name} wins!", name=name) if name else tr("{side} wins!", side=colour)
    return tr("{name} to play", name=name) if name else status(game, None)


def status(game: Game, result: Result | None) -> str:
    """Whose turn it is, or how the game ended."""
    if not result:
        return tr("{side} to move", side=side_name(game, game.turn))
    reason = game.rules.describe(result)
    if result.winner is None:
        return tr("Draw. {reason}", reason=reason)
    return tr("{side} wins! {reason}", side=side_name(game, result.winner), reason=reason)


def last_move(game: Game) -> str:
    move, before = game.last_move, game.previous
    if not (move and before):
        return tr("No move has been played yet.")
    side = side_name(game, before.turn)
    if move.origin:
        words = tr(
            "{side}: {origin} to {target}.", side=side, origin=move.origin, target=move.target
        )
    else:
        words = tr("{side}: a new piece on {target}.", side=side, target=move.target)
    if move.taken:
        words += " " + tr("The piece on {cell} is taken.", cell=move.taken)
    return words


def directions(game: Game, is_turned: bool) -> str:
    """The last move as its player would tell it to someone who is not looking at the screen."""
    move, before, look = game.last_move, game.previous, look_for(game.rules.name)
    told = look.directions(before.position, move, is_turned) if move and before else []
    return " ".join(map(tr, told)) or last_move(game)


def position(game: Game) -> str:
    rules = game.rules
    pieces = rules.pieces(game.position)
    sentences = []
    for side in rules.sides:
        cells = ", ".join(cell for cell in rules.cells if pieces.get(cell) == side)
        name = side_name(game, side)
        sentences.append(tr("{side}: {cells}.", side=name, cells=cells or tr("none on the board")))
        if waiting := rules.in_hand(game.position, side):
            sentences.append(in_hand(waiting) + ".")
    return " ".join([*sentences, status(game, game.result)])


def in_hand(count: int) -> str:
    return trn("{count} piece in hand", "{count} pieces in hand", count)


def remark(game: Game) -> str:
    """Why the last move was allowed, if it may have surprised."""
    before, move = game.previous, game.last_move
    surprise = before and move and game.rules.remark(before.position, move)
    return tr(surprise) if surprise else ""
