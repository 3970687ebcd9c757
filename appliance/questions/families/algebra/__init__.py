"""Ages 14 to 16."""
