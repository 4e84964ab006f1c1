"""Reading a filled-in PDF sheet back into its character."""
