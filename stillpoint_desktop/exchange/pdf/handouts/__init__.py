"""Pages that are not a character's sheet: a reference, a GM page and cards."""
