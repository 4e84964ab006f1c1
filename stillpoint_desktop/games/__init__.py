"""The games, each in its own package, and what any game must provide."""
