"""Reviewing the characters that arrive, and sending them out as Markdown."""
