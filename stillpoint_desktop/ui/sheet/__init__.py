"""The frame of a finished character’s sheet, for any game."""
