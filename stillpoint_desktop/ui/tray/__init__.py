"""The dice tray and the log."""
