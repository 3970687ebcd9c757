"""The rules of All Play. Start at `play.py`."""
