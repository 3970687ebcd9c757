"""The window, the screen, the controls and the speakers."""
