"""The `spiralshell` command."""
