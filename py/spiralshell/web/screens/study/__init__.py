"""The study board: one game or position, its notes, its review and the engine."""
