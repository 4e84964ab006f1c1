"""Reading a Pillars sheet back."""
