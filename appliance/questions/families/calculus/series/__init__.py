"""Unit 10: sequences and series."""
