"""All Play with a class, at the table."""
