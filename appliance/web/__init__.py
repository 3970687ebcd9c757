"""Pupils' devices and the teacher's page. `server/` is a process of its own; `box/` is the game's side."""
