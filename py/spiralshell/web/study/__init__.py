"""The screens that teach: rules, lessons, puzzles, analysis and review."""
