"""The painters of the scenes that all games share."""
