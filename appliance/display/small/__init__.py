"""The screen for small games."""
