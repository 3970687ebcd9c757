"""The game's side of the teacher's page. It decides who is paired, and does what she asks."""
