"""House rule sets: editing, checking, sharing, and keeping characters in step."""
