"""The server. It guards and relays, keeps nothing, and ends when its link to the game does."""
