"""The Pillars sheet."""
