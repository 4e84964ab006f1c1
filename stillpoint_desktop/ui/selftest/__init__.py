"""Trying the whole app, as it is installed, in a temporary library."""
