"""Fillable PDF sheets. Only `page_size` is cheap to import: the rest loads reportlab."""
