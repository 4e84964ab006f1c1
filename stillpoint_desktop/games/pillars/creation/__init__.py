"""Making a Pillars character, step by step."""
