TOPICS = ("rulebook", "lessons", "puzzles", "guide", "annotated", "openings")
