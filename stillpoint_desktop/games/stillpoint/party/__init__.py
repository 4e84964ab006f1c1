"""A STILLPOINT party, and what the Tickwarden does with it."""
