"""The Rules panel: search, pages and rolls on their tables."""
