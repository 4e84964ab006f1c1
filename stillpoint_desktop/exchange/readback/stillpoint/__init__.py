"""Reading a STILLPOINT sheet back."""
