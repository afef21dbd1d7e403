"""The programs that make the files in `spiralshell/engine/data`. See docs/engine.md."""
