"""Units 2 and 3: differentiation."""
