"""Makes the opening books, the model of chances, and the figures about each game."""
