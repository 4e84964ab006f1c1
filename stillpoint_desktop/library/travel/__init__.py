"""Two copies of a character: what they grew from, how they differ, and making one of them."""
