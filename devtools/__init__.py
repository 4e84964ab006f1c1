"""What dev.py does. It runs before set-up, so what it imports needs only the standard library."""
