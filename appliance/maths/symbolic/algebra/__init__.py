"""The symbolic route for algebra."""
