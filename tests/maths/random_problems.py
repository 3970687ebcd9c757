"""Seeded random problems, as text, built to land on awkward points."""

import random

FUNCTIONS = ["sin", "cos", "tan", "exp", "ln", "sqrt", "cbrt", "abs", "abs", "arctan", "floor"]
POWERS = ["2", "3", "-1", "-2", "1/2", "2/3", "-1/3"]


def expression(chance: random.Random, depth: int, leaves: list[str], functions=FUNCTIONS) -> str:
    if depth == 0 or chance.random() < 0.15:
        return f"({chance.choice(leaves)})"
    first, second = (expression(chance, depth - 1, leaves, functions) for _ in range(2))
    shape = chance.random()
    if shape < 0.5:
        return f"({first}{chance.choice('+-*/')}{second})"
    if shape < 0.87:
        return f"{chance.choice(functions)}({first})"
    return f"({first}^({chance.choice(POWERS)}))"


def problem(seed: int) -> str:
    chance = random.Random(seed)
    leaves = ["x", "x", "x", "x-1", "2x", "1/x", "x^2", "-x", "1", "2"]
    body, small = (expression(chance, depth, leaves) for depth in (3, 2))
    point = chance.choice(["0", "0", "1", "-1", "pi/2"])
    patched = f"piecewise({small} if x!=0, {chance.choice('001')} if x=0)"
    term = expression(chance, 2, ["n", "1/n", "n+1", "n^2", "2^n", "(-1)^n", "1/2^n", "2", "cos(pi*n)"])
    lower, upper = chance.choice([("0", "1"), ("-1", "1"), ("0", "2"), ("1", "inf"), ("-inf", "-1")])
    return chance.choice(
        [
            f"limit({body}, x, {point}{chance.choice(['', '+', '-'])})",
            f"limit({body}, x, {chance.choice(['inf', '-inf'])})",
            f"limit({term}, n, inf)",
            f"derivative({chance.choice([body, patched])}, x, {point}, {chance.choice('112')})",
            f"continuous({chance.choice([body, patched])}, x, {point})",
            f"integral({small}, x, {lower}, {upper})",
            f"sum({term}, n, 2, inf)",
        ]
    )
