"""What dev.py does. Only the standard library may be used here."""
