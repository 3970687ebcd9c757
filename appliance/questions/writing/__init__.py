"""What a family is written with, besides its maths: sentences, tables, grids and slips."""
