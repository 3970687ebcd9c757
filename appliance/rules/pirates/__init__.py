"""The rules of Polynomial Pirates. Start at `reducer.py`."""
