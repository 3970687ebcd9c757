"""A mistake in a maker's file, as one line that says where it is."""

import traceback


def line_in(file_name: str, error: Exception) -> int | None:
    """The last line of that file that the error passed through."""
    if isinstance(error, SyntaxError) and (error.filename or "").endswith(file_name):
        return error.lineno
    frames = reversed(traceback.extract_tb(error.__traceback__))
    return next((frame.lineno for frame in frames if frame.filename.endswith(file_name)), None)


def mistake_in(module: str, error: Exception) -> str:
    file_name = f"{module.rpartition('.')[2]}.py"
    line = line_in(file_name, error)
    what = error.msg if isinstance(error, SyntaxError) else error
    return f"{file_name}{f', line {line}' if line else ''}: {type(error).__name__}: {what}"
