"""Making a character: by the book’s eight steps, by manual entry, or all at once."""
