"""The screens of STILLPOINT."""
