"""Printing and saving PDFs from the window."""
