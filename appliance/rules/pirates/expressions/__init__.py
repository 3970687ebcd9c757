"""Expressions made from the dice: building, judging and explaining them."""
