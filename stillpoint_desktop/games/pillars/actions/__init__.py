"""Everything that can be done in Pillars, each declared once."""
