"""The symbolic route: SymPy, kept to real numbers and to the cases where it can be trusted."""
