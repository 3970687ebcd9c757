"""The game's side. It decides everything, and never touches a network or waits for the server."""
