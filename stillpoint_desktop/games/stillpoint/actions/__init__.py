"""Everything that can be done in STILLPOINT, each declared once."""
