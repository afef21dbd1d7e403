"""The search's scale of scores, and how a score and a move share one integer."""

# A win in n plies scores WIN - n. No evaluation reaches PROVEN.
WIN = 60_000
PROVEN = WIN - 1_000

# A scored move is `score << MOVE_BITS | move`, so that sorting integers orders moves.
MOVE_BITS = 15
MOVE_MASK = (1 << MOVE_BITS) - 1

UNITS_PER_CENTIPAWN = 2


def mate_in(score: int) -> int | None:
    """The mover's own moves until a proven end, negative for a loss."""
    if score > PROVEN:
        return (WIN - score + 1) // 2
    if score < -PROVEN:
        return -((WIN + score + 1) // 2)
    return None
