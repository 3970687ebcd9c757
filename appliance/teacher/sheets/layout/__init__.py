"""What the columns hold, and every way in which a row can be read."""
