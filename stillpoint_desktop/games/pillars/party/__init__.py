"""A Pillars party, and what the GM does with it."""
