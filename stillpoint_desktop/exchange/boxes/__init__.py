"""Each box of a sheet, declared once: its key and label, what it says, and how it is read back."""
