"""Draws what the table shows, plays its sounds, and reads keys, touch and joysticks."""

import os

# pygame greets on standard output, which belongs to --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
