"""Fillable PDF sheets. Only `paper` is cheap to import: the rest loads reportlab."""
