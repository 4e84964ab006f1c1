"""The STILLPOINT sheet."""
