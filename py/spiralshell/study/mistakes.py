"""Says what is wrong with a move, in a sentence checked against the rules.

What rests on the engine's word alone is said as "the computer sees" or "the computer expects".
"""

from spiralshell.games import Game, Move
from spiralshell.phrases import Phrase
from spiralshell.study.appraisal import PLIES_TO_FOLLOW, Appraisal
from spiralshell.study.coach import coach_for
from spiralshell.study.proof import Prover, Target


def explain_mistake(game: Game, move: Move, best: Appraisal, outcome: Appraisal) -> Phrase:
    """`best` appraises the position before the move, and `outcome` the one after it."""
    better = game.rules.read_move(best["line"][0])
    after = game.play(move)
    if coach_for(game.rules).is_win(game.position, better):
        return Phrase("There was a winning move!", better=better.text)
    if after.result:
        return Phrase("It ends the game. Another move would keep it going.", better=better.text)
    reply = game.rules.read_move(outcome["line"][0])
    return (
        _proven_win(game, move, better, reply)
        or _piece_at_stake(game, move, better, reply)
        or _foreseen_win(game, after, best, outcome)
        or _expected_take(game, after, best, outcome)
        or coach_for(game.rules).conceding(game.position, move, better, reply)
        or Phrase(
            "The computer prefers another move. {side}’s chances fall from {before}% to {after}%.",
            better=better.text,
            side=game.rules.side_names[game.turn],
            before=round(100 * best["chance"]),
            after=round(100 * (1 - outcome["chance"])),
        )
    )


def given_away(game: Game, move: Move, better: Move, reply: Move | None) -> Phrase | None:
    """What anyone can see one move ahead, that `move` gives away and `better` does not.

    Of several takes, the words are about the engine's `reply`.
    """
    rules, position = game.rules, game.position
    coach = coach_for(rules)
    after, instead = rules.after(position, move), rules.after(position, better)
    if rules.victory(after):
        return None
    if coach.is_win(position, better):
        return Phrase("There was a winning move!", better=better.text)
    if coach.wins(instead):
        return None
    if wins := coach.wins(after):
        return Phrase("It lets {side} win!", side=coach.name_of(after), reply=wins[0].text)
    losses, anyway = (
        [take for take in coach.takes(each) if coach.is_lasting_loss(each, take)]
        for each in (after, instead)
    )
    is_exchange = move.taken and not better.taken
    if losses and not (anyway or is_exchange):
        return coach.allowing_take(position, move, reply if reply in losses else losses[0])
    if better.taken and not move.taken:
        return coach.missing_take(position, better)
    return None


def _proven_win(game: Game, move: Move, better: Move, reply: Move) -> Phrase | None:
    coach, prover = coach_for(game.rules), Prover(game.rules)
    after = game.rules.after(game.position, move)
    if wins := coach.wins(after):
        return Phrase(
            "It lets {side} win!",
            side=coach.name_of(after),
            reply=wins[0].text,
        )
    if prover.forces(game.position, better, Target(2)):
        return Phrase("There was a sure win in two moves.", better=better.text)
    if not reply.taken and prover.forces(after, reply, Target(2)):
        return Phrase(
            "It gives {side} a sure win in two moves.",
            side=coach.name_of(after),
            reply=reply.text,
        )
    return None


def _piece_at_stake(game: Game, move: Move, better: Move, reply: Move) -> Phrase | None:
    rules, position = game.rules, game.position
    coach, prover = coach_for(rules), Prover(rules)
    after, instead = rules.after(position, move), rules.after(position, better)
    # A take that the better move allows as well is not what went wrong.
    anyway = {take.target for take in coach.takes(instead)}
    if reply.taken and reply.target not in anyway:
        return coach.allowing_take(position, move, reply)
    if better.taken and not move.taken:
        return coach.missing_take(position, better)
    # The engine often puts off a take that cannot be stopped.
    for take in coach.takes(after):
        if take.target not in anyway and coach.is_lasting_loss(after, take):
            return coach.allowing_take(position, move, take)
    gain = Target(2, pieces=1)
    if not coach.takes(after) and prover.forces(after, reply, gain):
        return Phrase(
            "It lets {side} set a trap, sure to win a piece or the game.",
            side=coach.name_of(after),
            reply=reply.text,
        )
    if not coach.takes(position) and prover.forces(position, better, gain):
        return Phrase(
            "There was a trap to set. It was sure to win a piece or the game.", better=better.text
        )
    return None


def _foreseen_win(game: Game, after: Game, best: Appraisal, outcome: Appraisal) -> Phrase | None:
    if _shows_a_win(after, outcome):
        return Phrase(
            "After it, the computer sees {side} winning in {count} moves.",
            side=game.rules.side_names[after.turn],
            count=outcome["mate"],
            reply=outcome["line"][0],
            line=" ".join(outcome["line"]),
        )
    if _shows_a_win(game, best):
        return Phrase(
            "The computer saw a sure win, with another move.",
            better=best["line"][0],
            line=" ".join(best["line"]),
        )
    return None


def _shows_a_win(game: Game, appraisal: Appraisal) -> bool:
    """A win is claimed only with the whole of its line."""
    moves, line = appraisal["mate"] or 0, appraisal["line"]
    return moves > 1 and len(line) < 2 * moves and game.play_all(line).score_of(game.turn) == 1


def _expected_take(game: Game, after: Game, best: Appraisal, outcome: Appraisal) -> Phrase | None:
    side = game.rules.side_names[game.turn]
    if line := _line_to_a_gain(after, outcome["line"]):
        return Phrase(
            "The computer expects {side} to lose a piece soon.",
            line=" ".join(map(str, line)),
            side=side,
            cell=line[-1].taken,
        )
    if not after.moves[-1].taken and (line := _line_to_a_gain(game, best["line"])):
        return Phrase(
            "With another move, the computer saw {side} taking a piece.",
            line=" ".join(map(str, line)),
            side=side,
            cell=line[-1].taken,
        )
    return None


def _line_to_a_gain(start: Game, line: list[str]) -> tuple[Move, ...]:
    """The line up to a take that puts the mover a piece up with no take back; or nothing."""
    coach, game, balance = coach_for(start.rules), start, 0
    for text in line[:PLIES_TO_FOLLOW]:
        before, game = game, game.play(text)
        if game.result:
            break
        if (move := game.last_move) and move.taken:
            is_mover = before.turn == start.turn
            balance += 1 if is_mover else -1
            is_gain = is_mover and balance > 0 and not coach.takes(game.position)
            if is_gain and coach.is_lasting_loss(before.position, move):
                return game.moves[start.ply :]
    return ()
