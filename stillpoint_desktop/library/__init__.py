"""The folder of saved documents, and the workspace that edits them."""
