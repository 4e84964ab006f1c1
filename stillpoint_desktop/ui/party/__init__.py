"""A party’s page, and the screen that its players watch."""
