"""Making the installers and trying them. Their templates are in packaging/."""
