"""The screens of Pillars."""
