"""The main window around the open document."""
