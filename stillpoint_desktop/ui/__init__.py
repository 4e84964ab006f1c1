"""The window. Widgets hold no rules and no state of record."""
