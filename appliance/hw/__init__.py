"""Buttons, lamps, the LED ring and the rest of the box, real or mock."""
