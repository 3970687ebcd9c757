"""The numeric route for algebra: exact fractions and many-digit arithmetic on the tree, without SymPy."""
