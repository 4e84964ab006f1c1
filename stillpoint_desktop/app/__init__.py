"""The application without its window: opening the library, and running actions on it."""
