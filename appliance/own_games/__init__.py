"""A club's own games. Each file here is one, and appears in the lobby. See docs/own-game.md."""
