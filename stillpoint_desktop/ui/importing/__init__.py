"""Bringing characters in from a PDF or Markdown, and sending them out as Markdown."""
