"""The window on a desktop."""
