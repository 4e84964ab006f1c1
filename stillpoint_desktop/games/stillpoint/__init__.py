"""STILLPOINT: its rules, character and creation."""
