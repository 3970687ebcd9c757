"""Class lists in, and a class's records out."""
