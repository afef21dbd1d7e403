"""The page. Only `browser` touches the DOM; the rest is plain Python behind `Platform`."""
