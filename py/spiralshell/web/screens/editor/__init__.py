"""Copying a position from a real board, and trying a disputed move on it."""
