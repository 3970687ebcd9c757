"""Draws what the table shows, plays its sounds, and reads keys, touch and joysticks."""
