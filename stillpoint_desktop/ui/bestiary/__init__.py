"""The page of a bestiary entry."""
