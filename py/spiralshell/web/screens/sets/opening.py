"""The set that an address stands for."""

from spiralshell.errors import SpiralShellError
from spiralshell.formats.compression import decompress
from spiralshell.formats.studies import write_study
from spiralshell.phrases import Reason
from spiralshell.storage.exercise_sets import ExerciseSets
from spiralshell.storage.storage import Storage
from spiralshell.study.challenge import sealed_move
from spiralshell.study.chapters import challenge
from spiralshell.web.seams.routes import Route

NOT_HERE = Reason("no-such-set", "These exercises are not on this device. Ask for their link.")


def set_in(storage: Storage, route: Route) -> str:
    """Its text. Raises SpiralShellError."""
    if route.link:
        game, (sender, _) = route.link.game, route.link.names
        return write_study(challenge(game, sealed_move(game, route.id), sender))
    if route.data:
        return decompress(route.data)
    kept = ExerciseSets(storage).find(route.id)
    if not (kept and kept.record):
        raise SpiralShellError(NOT_HERE)
    return kept.record
