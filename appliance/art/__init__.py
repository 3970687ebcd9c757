"""Drawings as plain SVG, shared by the screen and by paper."""
