"""The signs by which a total is compared with a target."""

from operator import eq, ge, gt, le, lt

COMPARISONS = {"≤": le, "<": lt, "≥": ge, ">": gt, "=": eq}
OPPOSITES = {"≤": ">", "<": "≥", "≥": "<", ">": "≤", "=": "≠"}
