"""Builds the shipped lists from their sources and the curation: see docs/words.md."""
