"""Programs that measure the engine. See docs/performance.md."""
