"""Reads algebra tasks, and answers of every kind."""
