"""Who made what, and on which terms."""
