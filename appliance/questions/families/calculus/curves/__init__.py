"""Unit 9: parametric, polar and vector-valued functions."""
