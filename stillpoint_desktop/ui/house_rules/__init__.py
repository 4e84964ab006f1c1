"""The editor for house rules, and the dialogs that choose and share them."""
