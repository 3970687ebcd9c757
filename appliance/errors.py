"""The root of every error that people are meant to read."""


class MathtableError(Exception):
    """Its message names the cause and the remedy, and is shown in place of a traceback."""
