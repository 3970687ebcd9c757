"""The parts of an expression, each read on behalf of `expression.Reader`."""
