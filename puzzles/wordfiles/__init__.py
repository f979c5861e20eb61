"""Read, preview and write word lists. docs/word-files.md explains how a list is read."""
