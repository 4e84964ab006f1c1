"""The boxes of a STILLPOINT sheet."""
