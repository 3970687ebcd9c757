"""Ages 11 to 14."""
