"""Retsami's profile."""

from types import MappingProxyType

from spiralshell.engine.levels import Style
from spiralshell.engine.model import SearchModel
from spiralshell.engine.profile import Profile
from spiralshell.engine.retsami.fitted import MODELS
from spiralshell.games import Move, Rules
from spiralshell.games.retsami.board import CORNERS, HOME
from spiralshell.games.retsami.position import RetsamiPosition

NETWORK = "retsami.net"
LAST_STEPS = (75, 77, 78)  # as the leader passes each, a score comes to mean something else


class RetsamiProfile(Profile[RetsamiPosition]):
    ladder = (
        Style(100, 50, impulse_rate=1.0, oversight_rate=0.53),
        Style(100, 100, material_bias=1_500, impulse_rate=0.7, oversight_rate=0.35),
        Style(100, 100, material_bias=1_500, impulse_rate=0.34, oversight_rate=0.2),
        Style(100, 300, material_bias=3_000),
        Style(100, 140, material_bias=1_500),
        Style(2_000, 75, material_bias=800),
        Style(6_000, 10, material_bias=500),
    )
    files = (NETWORK,)
    books = MappingProxyType({"retsami": "retsami.book"})
    chance_models = MODELS

    def stage(self, position: RetsamiPosition, quiet_moves: int) -> tuple[float, ...]:
        squares = position.white + position.red
        leader = max(squares, default=0)
        return (
            1,
            (leader / HOME) ** 4,
            sum(squares) / (4 * HOME),
            *(leader >= n for n in LAST_STEPS),
        )

    def model(self, rules: Rules[RetsamiPosition], files: tuple[str, ...]) -> SearchModel:
        from spiralshell.engine import network
        from spiralshell.engine.retsami.model import RetsamiModel

        return RetsamiModel(rules.settings, network.load(NETWORK))

    def appeal(self, position: RetsamiPosition, move: Move) -> float:
        """A beginner runs far along the Way, preferably to a corner."""
        if move.origin is None:
            return 2
        distance = int(move.target) - int(move.origin)
        return distance * (3 if int(move.target) in CORNERS else 1)

    def is_major_take(self, position: RetsamiPosition, move: Move) -> bool:
        """Any piece can come back, but a leader loses its lead."""
        return move.taken is not None and int(move.taken) == max(position.mover_and_enemy[1])


PROFILE = RetsamiProfile()
