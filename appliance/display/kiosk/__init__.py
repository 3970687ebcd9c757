"""A kiosk on the screen, outside its games."""
