"""Units 4 and 5: rates, motion and the shapes of graphs."""
