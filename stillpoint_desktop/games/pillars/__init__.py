"""Pillars, by Spencer Marks."""
