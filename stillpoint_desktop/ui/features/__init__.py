"""Each module here has `install(window)`, which adds its commands and panels."""
