"""From the window to paper."""
