"""Markdown, out and in."""
