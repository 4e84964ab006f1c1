"""Guided creation, for any game."""
