"""Lessons, puzzles, challenges and the player’s own mistakes: each holds a runner."""
