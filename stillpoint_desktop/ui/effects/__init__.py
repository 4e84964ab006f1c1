"""Building effects from pickers."""
