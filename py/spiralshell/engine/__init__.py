"""The computer opponent. See docs/engine.md."""

from typing import TYPE_CHECKING

from spiralshell.engine.reports import Limit, Line, Report

if TYPE_CHECKING:
    from spiralshell.engine.player import Engine

__all__ = ["Engine", "Limit", "Line", "Report"]


def __getattr__(name: str) -> object:
    # The page imports `judgement` from this package, and must not pay for the search.
    if name == "Engine":
        from spiralshell.engine.player import Engine

        return Engine
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
