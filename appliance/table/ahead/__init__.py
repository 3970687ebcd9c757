"""Slow work that is done before the loop needs it: loading and typesetting."""
