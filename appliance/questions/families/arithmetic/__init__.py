"""Ages 8 to 11."""
