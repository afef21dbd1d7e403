"""Benchmarks of the page in a real browser. Run them with `python -m tools.bench`."""
