"""Small games: a maker writes one round, and the table does the rest. See docs/own-game.md."""
