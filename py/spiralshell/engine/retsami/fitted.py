"""Written by `tools.book.fit`."""

from spiralshell.engine.chances import ChanceModel

MODELS = {
    "retsami": ChanceModel(
        slopes=[0.575, 0.411, 1.244, 1.611, 1.423, 2.593],
        stretch=[0.559, -0.498, -0.383],
        margin=[0.742, 0.504, -0.476],
    ),
}
