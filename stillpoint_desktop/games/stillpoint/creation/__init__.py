"""Making a character: by the book’s eight steps, from paper, or all at once."""
