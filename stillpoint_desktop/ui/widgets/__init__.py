"""Small parts that any screen uses."""
