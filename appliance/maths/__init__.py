"""Problems as trees: reading, writing, solving and checking them."""
