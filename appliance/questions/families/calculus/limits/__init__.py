"""Unit 1: limits and continuity."""
