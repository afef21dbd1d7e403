"""Hints and reviews must be true whichever move the engine prefers, so they get random ones."""

import random

import pytest

from spiralshell import Game, IllegalMove
from spiralshell.engine import Line
from spiralshell.games.mill.board import PENTAGON
from spiralshell.study import coach
from spiralshell.study.hints import reason_for
from spiralshell.study.mistakes import explain_mistake
from tests.playouts import VARIANTS, playout
from tests.study.sentences import (
    Claims,
    add_punishments,
    cells_of,
    forces,
    free_steps,
    leader,
    mill_points,
    mover,
    passed,
    takes,
    victims,
    waiting,
    wins,
)

EXTRA_POSITIONS = [
    ("retsami", "17,30,33,37/40,44,58,69 w"),
    ("retsami", "31,51,63,77/27,28,39,47 w"),
    ("retsami", "16,20,28,62/10,15,33,79 w"),
    ("mill", "a0,a4/b7,c5 l 7/7 -"),
    ("mill", "a3,a8,b0,b1,b3/a0,a1,a2,b2 l 0/0 -"),
]


def positions(name):
    variants = [variant for variant in VARIANTS if variant.startswith(name)]
    for seed in range(40):
        history = playout(variants[seed % len(variants)], seed, 120).history[:-1]
        yield from history[seed % 12 : -3 : 12] + history[-3:]
    for variant, position in EXTRA_POSITIONS:
        if variant == name:
            yield from [Game(variant, position)] * 40


def pick(chance, game):
    """Any legal move, with a liking for those that there is something to say about."""
    return chance.choice(takes(game) if takes(game) and chance.random() < 0.3 else game.legal_moves)


def is_safe(game, move):
    move = game.rules.read_move(str(move))
    return move in game.legal_moves and move.target not in victims(game.play(move))


def can_take_on(game, origin, cell):
    """Whether the mover's piece on `origin` could take an enemy standing on `cell`."""
    other = game.rules.opponent(game.turn)
    crowd = dict.fromkeys(cells_of(game, game.turn) - {cell}, game.turn) | {cell: other}
    between = cells_of(game, other) - {cell}
    position = game.rules.set_up(crowd, game.turn, {})
    squares = tuple(sorted(map(int, {cell, *between})))
    position = position._replace(**{"white" if other == "w" else "red": squares})
    return f"{origin}x{cell}" in map(str, game.rules.moves(position))


def hint_claims():
    claims = Claims()

    def add(sentence, check):
        claims.add(
            sentence, lambda game, move, *values: check(game, move, game.play(move), *values)
        )

    def ends(code):
        return lambda game, move, after: wins(game, move) and after.result.reason.code == code

    add("This move wins the game!", lambda game, move, after: wins(game, move))
    add("You reach Home and win!", ends("home"))
    add("This mill leaves your opponent only two pieces. You win!", ends("too-few-pieces"))
    add("Your opponent is stuck. You win!", ends("blocked"))
    add(
        "This move ends the game with no winner.",
        lambda game, move, after: after.result.winner is None,
    )
    add("It is your only move.", lambda game, move, after: game.legal_moves == (move,))
    add("Whatever your opponent does, you win next move.", lambda g, m, after: forces(g, m, 2))
    add(
        "Your opponent can still win next move. Hope they miss it!",
        lambda game, move, after: any(wins(after, reply) for reply in after.legal_moves),
    )
    add(
        "Your opponent was about to win. This stops it!",
        lambda game, move, after, danger: (
            wins(passed(game), danger)
            and not any(wins(after, reply) for reply in after.legal_moves)
        ),
    )
    add("You take a piece.", lambda game, move, after, cell: move.taken == cell)
    add(
        "You take your opponent’s leader.",
        lambda game, move, after, cell: move.taken == cell == leader(game, after.turn),
    )
    add(
        "You take a piece, and yours is safe there.",
        lambda game, move, after, cell: move.taken == cell and is_safe(game, move),
    )
    add(
        "You make a mill and remove a piece.",
        lambda game, move, after, cell: move.taken == cell,
    )
    add(
        "You make a mill, and stop your opponent’s too.",
        lambda game, move, after, cell: (
            move.taken == cell and takes(passed(game)) and not takes(after)
        ),
    )
    add(
        "A trap! Next move, you are sure to take a piece or win.",
        lambda game, move, after: not move.taken and forces(game, move, 2, 1),
    )
    add(
        "You get two mills ready at once.",
        lambda game, move, after, *cells: len({*cells} & mill_points(passed(after))) == 2,
    )
    add(
        "A piece was in danger. Now all your pieces are safe.",
        lambda game, move, after: takes(passed(game)) and not takes(after),
    )
    add(
        "This piece was in danger. There, it is safe.",
        lambda game, move, after, *cells: (
            cells == move.cells and move.origin in victims(passed(game)) and is_safe(game, move)
        ),
    )
    add(
        "You block the way, and save another of your pieces.",
        lambda game, move, after, cell: (
            cell in cells_of(after, game.turn) and cell in victims(passed(game)) - victims(after)
        ),
    )
    add(
        "You block a mill.",
        lambda game, move, after, cell: cell in mill_points(passed(game)) - mill_points(after),
    )
    add(
        "You get ready to take a piece.",
        lambda game, move, after, cell: cell in victims(passed(after)),
    )
    add(
        "You get a mill ready.",
        lambda game, move, after, cell: cell in mill_points(passed(after)),
    )
    add("Your piece is back in the race.", lambda g, m, after, cell: m.text == f"@{cell}")
    add(
        "This piece leads your team, and it is safe there.",
        lambda game, move, after, cell: (
            move.target == cell == leader(after, game.turn) and is_safe(game, move)
        ),
    )
    add(
        "This piece goes forward, and it is safe there.",
        lambda game, move, after, cell: move.target == cell and is_safe(game, move),
    )
    add(
        "You guard another of your pieces. If it is taken, you can take back.",
        lambda game, move, after, cell: (
            cell in cells_of(after, game.turn) and can_take_on(passed(after), move.target, cell)
        ),
    )
    add(
        "You aim at a square where your opponent’s leader could stop.",
        lambda game, move, after, cell: (
            f"{move.target}x{cell}"
            in map(str, takes(after.play(f"{leader(after, after.turn)}-{cell}")))
        ),
    )
    add(
        "You hold a crossing, where _ paths meet.",
        lambda game, move, after, count, cell: (
            move.target == cell
            and 2 < int(count) == sum(PENTAGON.points[cell] in link for link in PENTAGON.links)
        ),
    )
    add(
        "Your opponent gets less room to move.",
        lambda game, move, after, old, new: (
            int(old) > int(new)
            and (old, new) == (free_steps(game, after.turn), free_steps(after, after.turn))
        ),
    )
    add(
        "You get more room to move.",
        lambda game, move, after, old, new: (
            int(old) < int(new)
            and (old, new) == (free_steps(game, game.turn), free_steps(after, game.turn))
        ),
    )
    add("The computer likes this move best.", lambda g, m, after: not m.taken)
    return claims


def mistake_claims(better, line, chances=(60, 30)):
    claims = Claims()
    add_punishments(claims)

    def add(sentence, check):
        claims.add(
            sentence, lambda game, move, *values: check(game, move, game.play(move), *values)
        )

    def steps(of_mover):
        def check(game, move, after, side, count, instead, best):
            turn = game if of_mover else after
            real = free_steps(after, turn.turn), free_steps(game.play(best), turn.turn)
            is_worse = (int(count) < int(instead)) == of_mover
            return side == mover(turn) and (count, instead) == real and is_worse

        return check

    def gains(start, moves, cell):
        end = start.play_all(moves.split())
        balance = sum(bool(m.taken) * (-1) ** i for i, m in enumerate(end.moves[start.ply :]))
        return end.turn != start.turn and end.last_move.taken == cell and balance > 0

    add("There was a winning move!", lambda game, move, after, best: wins(game, best))
    add(
        "It ends the game. Another move would keep it going.",
        lambda g, m, after, best: after.result and not g.play(best).result,
    )
    add(
        "It lets _ win!",
        lambda game, move, after, side, reply: side == mover(after) and wins(after, reply),
    )
    add(
        "There was a sure win in two moves.",
        lambda game, move, after, best: forces(game, best, 2),
    )
    add(
        "It gives _ a sure win in two moves.",
        lambda game, move, after, side, reply: side == mover(after) and forces(after, reply, 2),
    )
    add(
        "There was a piece to take.",
        lambda game, move, after, best, cell: (
            not move.taken and game.play(best).last_move.taken == cell
        ),
    )
    add(
        "There was a mill to make.",
        lambda game, move, after, best: not move.taken and game.play(best).last_move.taken,
    )
    add(
        "It lets _ set a trap, sure to win a piece or the game.",
        lambda game, move, after, side, reply: side == mover(after) and forces(after, reply, 2, 1),
    )
    add(
        "There was a trap to set. It was sure to win a piece or the game.",
        lambda game, move, after, best: forces(game, best, 2, 1),
    )
    add(
        "The computer expects _ to lose a piece soon.",
        lambda game, move, after, side, moves, cell: (
            side == mover(game) and gains(after, moves, cell)
        ),
    )
    add(
        "With another move, the computer saw _ taking a piece.",
        lambda game, move, after, side, moves, cell: (
            side == mover(game) and gains(game, moves, cell)
        ),
    )
    add(
        "It was better to bring a piece back, before _ could use that square.",
        lambda game, move, after, side, cell: (
            side == mover(after) and better.text == f"@{cell}" and better in after.legal_moves
        ),
    )
    add(
        "Another move would get a mill ready.",
        lambda game, move, after, best, cell: (
            not takes(passed(after)) and cell in mill_points(passed(game.play(best)))
        ),
    )
    add(
        "It lets _ go to a safe square. Another move would stop that.",
        lambda game, move, after, side, cell, best: (
            (side, cell) == (mover(after), line[0].target)
            and is_safe(after, line[0])
            and not any(
                is_safe(game.play(best), reply)
                for reply in game.play(best).legal_moves
                if reply.target == cell
            )
        ),
    )
    add(
        "It lets _ aim at the piece that moved.",
        lambda game, move, after, side, reply, cell: (
            (side, cell) == (mover(after), move.target)
            and cell in victims(passed(after.play(reply)))
        ),
    )
    add(
        "It leaves a taken piece waiting, which could come back.",
        lambda game, move, after, best: move.origin and not game.play(best).last_move.origin,
    )
    add(
        "Another move would put a piece further ahead, and safe.",
        lambda game, move, after, best, cell: (
            is_safe(game, best)
            and cell == leader(game.play(best), game.turn)
            and int(cell) > int(leader(after, game.turn))
        ),
    )
    add(
        "The right mill! But the computer would remove another piece.",
        lambda game, move, after, best, cell: (
            best == move.text.replace(f"x{move.taken}", f"x{cell}") and cell != move.taken
        ),
    )
    add("Another move would give _ more room.", steps(of_mover=True))
    add("Another move would leave _ less room.", steps(of_mover=False))
    add(
        "It lets _ get a mill ready.",
        lambda game, move, after, side, reply, cell: (
            side == waiting(game)
            and not mill_points(after)
            and cell in mill_points(passed(after.play(reply)))
        ),
    )
    add(
        "It lets _ get to a better point first.",
        lambda game, move, after, side, cell: (
            side == waiting(game)
            and cell in cells_of(game.play(better), game.turn)
            and cell in {reply.target for reply in after.legal_moves}
        ),
    )
    add(
        "The computer prefers another move. _’s chances fall from _% to _%.",
        lambda game, move, after, *values: values == (mover(game), *map(str, chances), better.text),
    )
    add(
        "After it, the computer sees _ winning in _ moves.",
        lambda game, move, after, side, count, reply, moves: (
            side == mover(after)
            and len(moves.split()) < 2 * int(count)
            and after.play_all(moves.split()).result.winner == after.turn
        ),
    )
    add(
        "The computer saw a sure win, with another move.",
        lambda game, move, after, best, moves: (
            moves.split()[0] == best and game.play_all(moves.split()).result.winner == game.turn
        ),
    )
    return claims


def appraisal(chance, line, mate=None):
    return {"chance": chance, "mate": mate, "line": [str(move) for move in line]}


def random_line(chance, game, first):
    end, length = game.play(first), chance.choice((2, 2, 6))
    while not end.result and end.ply < game.ply + length:
        end = end.play(pick(chance, end))
    return end.moves[game.ply :]


def check_hints(games):
    chance, claims = random.Random(1), hint_claims()
    met = set()
    for game in games:
        move = pick(chance, game)
        met.add(claims.verify(reason_for(game, Line((move,), 0)), game, move))
    return met


def check_mistakes(games):
    chance = random.Random(2)
    met = set()
    for game in games:
        move, better = pick(chance, game), pick(chance, game)
        if move == better or wins(game, move):
            continue
        best, line = random_line(chance, game, better), random_line(chance, game, move)[1:]
        phrase = explain_mistake(game, move, appraisal(0.6, best), appraisal(0.7, line))
        met.add(mistake_claims(better, line).verify(phrase, game, move))
    return met


@pytest.mark.parametrize("name", ["retsami", "mill"])
def test_hints_are_true(name):
    assert len(check_hints(positions(name))) >= 11


@pytest.mark.parametrize("name", ["retsami", "mill"])
def test_explanations_of_mistakes_are_true(name):
    assert len(check_mistakes(positions(name))) >= 10


@pytest.mark.parametrize("name", ["retsami", "mill"])
def test_a_game_with_no_coach_of_its_own_is_explained_in_general_words(name, monkeypatch):
    monkeypatch.setattr(coach, "knowledge_of", lambda variant, topic: None)
    # The general coach hands over the turn through `set_up`, which knows no spent mills.
    games = [game for game in positions(name) if not getattr(game.position, "spent", None)][::3]
    said = check_hints(games) | check_mistakes(games)
    assert len(said) >= 8
    assert not any(word in sentence for sentence in said for word in ("mill", "leader", "Home"))


def test_what_only_the_engine_sees_is_said_to_be_its_view():
    game = Game("retsami").play("8-17").play("7-8")
    move = game.rules.read_move("17-19")
    hint = reason_for(game, Line((move,), 0, mate=7))
    assert str(hint) == "The computer sees a sure win in 7 moves."


def test_a_win_that_only_the_engine_sees_is_claimed_with_its_whole_line():
    def explained(game, move, best, outcome):
        return explain_mistake(game, game.rules.read_move(move), best, outcome)

    game, run = Game("retsami", "66/2 w"), ["66-69", "2-3", "69-73", "3-4", "73-75", "4-5"]
    run += ["75-77", "5-6", "77-79", "6-7", "79-81"]
    missed = explained(game, "66-67", appraisal(1, run, 6), appraisal(0.5, ["2-3"]))
    assert str(missed) == "The computer saw a sure win, with another move."
    assert missed.values["line"].split() == run
    assert "sure win" not in str(
        explained(game, "66-67", appraisal(1, run[:1], 6), appraisal(0.5, ["2-3"]))
    )
    game = Game("retsami", "66/1 r")
    allowed = explained(game, "1-2", appraisal(0.5, ["1-3"]), appraisal(1, run, 6))
    assert str(allowed) == "After it, the computer sees White winning in 6 moves."
    assert allowed.values["reply"] == run[0] and allowed.values["line"].split() == run


def test_in_retsami_a_distant_take_explains_a_mistake_only_if_it_is_the_leader():
    def explained(position):
        game = Game("retsami", position)
        move, line = game.rules.read_move("10-11"), ["@1", "11-17", "1x17"]
        return explain_mistake(game, move, appraisal(0.6, ["10-12"]), appraisal(0.7, line))

    lone_leader = explained("10/40 w")
    assert str(lone_leader) == "The computer expects White to lose a piece soon."
    assert lone_leader.values["cell"] == "17"
    assert "lose a piece" not in str(explained("10,30/40 w"))


def test_a_hint_for_an_illegal_move_is_refused():
    game = Game("retsami")
    with pytest.raises(IllegalMove):
        reason_for(game, Line((game.rules.read_move("8-40"),), 0))
