"""Dealing each player questions at their own level."""
