"""All Play at the table."""
