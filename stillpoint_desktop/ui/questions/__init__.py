"""Forms for the questions that creation asks."""
