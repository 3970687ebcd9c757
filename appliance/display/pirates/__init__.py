"""Polynomial Pirates on the screen."""
