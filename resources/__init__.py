"""Rules data, fonts and icons."""
