"""Seeded random problems of every kind, as trees."""

from fractions import Fraction

from appliance.maths import build, tree
from appliance.maths.tree import Add, Call, Condition, Div, Mul, Neg, Number, Pow, Sub, Variable
from appliance.maths.walk import variables

FUNCTIONS = ["sin", "cos", "cot", "arctan", "ln", "abs", "floor", "ceil", "factorial"]
POINTS = [
    build.expr(point)
    for point in (0, 2, -1, 10, Fraction(-1, 3), build.pi / 2, 2 * build.pi, build.sqrt(2), build.ln(3))
]
INFINITY = build.inf.tree


def number(chance):
    return chance.choice([build.expr(chance.choice([1, 2, 3, 8, 12, 100])), build.decimal("0.50").tree])


def expression(chance, depth, letters):
    if depth == 0 or chance.random() < 0.15:
        constant = chance.choice([build.pi.tree, build.e.tree])
        return chance.choice([number(chance), number(chance), constant, *map(Variable, letters * 2)])
    first, second = (expression(chance, depth - 1, letters) for _ in range(2))
    return chance.choice(
        [
            *(kind(first, second) for kind in (Add, Sub, Mul, Mul, Div, Pow)),
            Pow(first, build.expr(chance.choice([2, 3, -1, 12]))),
            Neg(first),
            tree.Root(first, chance.randint(2, 5)),
            tree.Log(first, build.expr(chance.choice([2, 3, 10]))),
            *(Call(chance.choice(FUNCTIONS), first) for _ in range(2)),
        ]
    )


def formula(chance, *letters, depth=3):
    """An expression in which each of the letters stands."""
    while variables(found := expression(chance, depth, list(letters))) != set(letters):
        pass
    return found


def arithmetic(chance, depth):
    fraction = Fraction(chance.randint(1, 4), chance.choice([5, 7, 11]))
    if depth == 0 or chance.random() < 0.15:
        return chance.choice([number(chance), build.expr(fraction), build.mixed(2 + fraction).tree])
    first, second = (arithmetic(chance, depth - 1) for _ in range(2))
    share = chance.choice([build.per_cent(15).tree, build.expr(fraction)])
    return chance.choice(
        [
            *(kind(first, second) for kind in (Add, Sub, Mul, Div)),
            Mul(first, second, "×"),
            Div(first, second, "÷"),
            Mul(share, second, "of"),
            Mul(first, build.per_cent(40).tree, "×"),
            Neg(first),
            Pow(first, build.expr(2)),
            tree.Root(first),
            Mul(first, build.sin(build.degrees(30)).tree),
        ]
    )


def calculation(chance):
    letter = chance.choice(["x", "x", "t", "theta"])
    body, point, other = formula(chance, letter), *chance.sample(POINTS, 2)
    if chance.random() < 0.1:
        below = Condition((Variable(letter), point), (chance.choice(["<", "<=", "!="]),))
        body = tree.Piecewise(((body, below), (number(chance), Condition())))
    return chance.choice(
        [
            tree.Limit(body, letter, point, chance.choice(["", "+", "-"])),
            tree.Limit(body, letter, chance.choice([INFINITY, Neg(INFINITY)])),
            tree.Derivative(body, letter, point, chance.choice([1, 1, 2, 3, 5])),
            tree.Continuity(body, letter, point),
            tree.Integral(body, letter, point, chance.choice([other, INFINITY])),
            tree.Sum(formula(chance, "n"), "n", Number(Fraction(1)), chance.choice([POINTS[3], INFINITY])),
            arithmetic(chance, 3),
            arithmetic(chance, 2),
        ]
    )


def task(chance):
    body, pair = formula(chance, "x"), formula(chance, "x", "y", depth=2)
    point, other = chance.sample(POINTS, 2)
    relation = chance.choice(["=", "=", "<", ">="])
    equations = (Condition((formula(chance, "x", "y", depth=2), side), ("=",)) for side in (point, other))
    return chance.choice(
        [
            tree.Solve(Condition((body, expression(chance, 1, ["x"])), (relation,)), "x"),
            tree.System(*equations, ("x", "y")),
            tree.Rewrite(chance.choice(["expand", "factor", "simplify"]), chance.choice([body, pair])),
            tree.Substitution(pair, (("x", point), ("y", other))),
            tree.Substitution(body, (("x", point),), "f"),
            tree.Differentiate(body, "x", chance.choice([1, 1, 2])),
            tree.Antiderivative(body, "x"),
        ]
    )
