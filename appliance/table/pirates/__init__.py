"""Polynomial Pirates at the table."""
