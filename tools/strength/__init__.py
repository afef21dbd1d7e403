"""Programs that measure the engine. See docs/strength.md."""
