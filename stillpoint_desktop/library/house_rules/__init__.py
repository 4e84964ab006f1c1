"""A table’s own rule sets: editing, checking, sharing, and keeping characters in step."""
