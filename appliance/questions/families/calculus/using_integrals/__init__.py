"""Units 7 and 8: differential equations, areas and volumes."""
