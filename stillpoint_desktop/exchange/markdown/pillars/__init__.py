"""The Markdown that the Pillars author’s web generator exports."""
