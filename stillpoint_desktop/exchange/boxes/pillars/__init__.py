"""The boxes of a Pillars sheet."""
