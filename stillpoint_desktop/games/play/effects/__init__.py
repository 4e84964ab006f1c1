"""The engine that applies effects: on rolls, when used, at their moments and over time."""
