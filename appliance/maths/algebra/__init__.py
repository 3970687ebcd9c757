"""Algebra tasks, settled by asking the symbolic route and the numeric route the same questions."""
