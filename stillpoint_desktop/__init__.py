"""A character sheet for the tabletop games STILLPOINT and Pillars."""
