"""Computer captains, and whole games between them."""
