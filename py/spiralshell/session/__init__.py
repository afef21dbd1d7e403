"""A game being played: its seats, clock and offers. No screens, no browser."""
