"""What a family is written with, besides its maths: sentences and slips."""
