"""What an action still needs, asked at its button or in one form in the middle of the page."""
