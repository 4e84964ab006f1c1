"""Forms for the questions that creation and play ask."""
