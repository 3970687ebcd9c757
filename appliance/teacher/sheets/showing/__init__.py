"""What players see of a row: its words with the maths in them typeset, and its picture or graph."""
