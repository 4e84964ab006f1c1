"""What every layer needs: errors, limits, the frozen model and bundled files."""
