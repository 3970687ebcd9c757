"""Ages 5 to 8: pictures and symbols, with nothing that must be read."""
