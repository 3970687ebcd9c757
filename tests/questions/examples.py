"""A small family for each kind of answer, to try the framework on."""

from fractions import Fraction

from appliance.maths.build import (
    antiderivative,
    compare,
    cos,
    decimal,
    derivative,
    differentiate,
    equation,
    evaluate,
    expand,
    factor,
    integral,
    mixed,
    multiplied,
    over,
    per_cent,
    pi,
    plus,
    plus_constant,
    point,
    poly,
    sin,
    solve,
    system,
    x,
    y,
)
from appliance.questions.answers import money
from appliance.questions.drawings import graph, table
from appliance.questions.family import Family, Worked, slip, span
from appliance.questions.working import called, picture, so, step, then
from appliance.questions.writing.body import formula, inline, say
from appliance.questions.writing.reading_back import cells, height


def example(name, **options):
    return Family(f"example-{name}", "warm-up", "easy", "An example", **options)


tables = example("tables")


@tables.form(lambda a, b: a * b, a=span(1, 12), b=span(1, 12))
def fact(a, b):
    return Worked(multiplied(a, b), then("Count on", a * b), slips=[slip(a + b, "added", "That is the sum")])


fractions = example("fractions")


@fractions.form(lambda a, b: mixed(1 + Fraction(a, b)), lambda a, b: a < b, a=span(1, 6), b=(3, 5, 7, 11))
def mixed_number(a, b):
    return Worked(plus(1, over(a, b)), then("Join them", mixed(1 + Fraction(a, b))))


@fractions.form(lambda a, b: decimal(Fraction(a + b, 10)), a=span(1, 9, 2), b=span(2, 8, 2))
def tenths(a, b):
    return Worked(plus(over(a, 10), over(b, 10)), then("Add the tenths", decimal(Fraction(a + b, 10))))


shares = example("shares")


@shares.form(lambda a: per_cent(5 * a), a=span(1, 19))
def as_per_cent(a):
    asked = say("Write {share} as a percentage.", share=over(a, 20))
    return Worked(over(a, 20), then("Scale up", over(5 * a, 100), per_cent(5 * a)), ask=[asked])


@shares.form(lambda n, p: money(Fraction(n * p, 100)), n=span(2, 5), p=span(35, 95, 15))
def cost(n, p):
    price, total = Fraction(p, 100), money(Fraction(n * p, 100))
    return Worked(
        multiplied(n, decimal(price)),
        step("Multiply", multiplied(n, decimal(price, 2)), total),
        ask=[say("What do {n} pens cost at {price} each?", n=n, price=money(price))],
    )


volumes = example("multiples-of-pi")


@volumes.form(lambda k, b: Fraction(k * b**3, 3) * pi, k=span(1, 7), b=(1, 2, 3))
def solid(k, b):
    whole = integral(k * pi * x**2, 0, b)
    return Worked(whole, step("Integrate", called("V", whole), Fraction(k * b**3, 3) * pi))


brackets = example("brackets")


@brackets.form(lambda a, b: poly(1, a + b, a * b), lambda a, b: a < b, a=span(-5, 5), b=span(-5, 5))
def expanded(a, b):
    return Worked(
        expand((x + a) * (x + b)),
        then("Multiply every pair", poly(1, a + b, a * b)),
        slips=[
            slip(x**2 + a * b, "no-middle", "The middle term is missing"),
            slip(poly(1, a * b, a + b), "swapped", "The sum goes with x"),
        ],
    )


@brackets.form(lambda a, b: (x + a) * (x + b), lambda a, b: a < b, a=span(-4, 4), b=span(-4, 4))
def factored(a, b):
    return Worked(factor(poly(1, a + b, a * b)), then("Find the pair", (x + a) * (x + b)))


calculus = example("calculus")


@calculus.form(lambda k, a: k * a * cos(a * x), k=span(2, 5), a=span(2, 5))
def wave(k, a):
    return Worked(
        differentiate(k * sin(a * x)),
        then("Use the chain rule", k * a * cos(a * x)),
        slips=[slip(k * cos(a * x), "no-chain", "The chain rule brings out {a}", a=a)],
    )


@calculus.form(lambda k, p: plus_constant(k * x**p), k=span(2, 5), p=span(2, 5))
def power(k, p):
    return Worked(antiderivative(k * p * x ** (p - 1)), then("Raise the power", plus_constant(k * x**p)))


inequalities = example("inequalities")


@inequalities.form(lambda k, r: compare(x, ">" if k > 0 else "<", r), k=(-3, -2, 2, 3), r=span(-4, 4))
def linear(k, r):
    return Worked(
        solve(compare(k * x + 1, ">", k * r + 1)),
        so("Take 1 away, then divide", compare(k * x, ">", k * r), compare(x, ">" if k > 0 else "<", r)),
    )


points = example("points")


@points.form(lambda a, b: point(a, b), a=span(-3, 3), b=span(-3, 3))
def crossing(a, b):
    return Worked(
        system(equation(x + y, a + b), equation(x - y, a - b)),
        so("Add the equations", equation(2 * x, 2 * a), equation(x, a)),
        so("Substitute", equation(y, b)),
    )


words = example("words")
WAYS = ("falling", "level", "rising")


@words.form(lambda a, way: WAYS[way + 1], a=span(-4, 4), way=(-1, 0, 1))
def direction(a, way):
    f = (x - a) ** 2
    return Worked(
        derivative(f, a + way),
        step("The slope's sign decides", derivative(f, a + way), 2 * way),
        ask=[say("How is {f} going at {place}?", f=inline("y =", f), place=equation(x, a + way))],
        others=WAYS,
        conclude=lambda slope: WAYS[(slope > 0) - (slope < 0) + 1],
    )


reading = example("table")


@reading.form(lambda a, k: a + 3 * k, a=span(1, 6), k=span(2, 5))
def next_in_a_table(a, k):
    return Worked(
        evaluate(a + k * x, x=3),
        step("Add the same again", plus(a + 2 * k, k), a + 3 * k),
        ask=[table(["x", 0, 1, 2], ["y", a, a + k, a + 2 * k]), formula("x = 3,", "y =", "?")],
        recheck=lambda question: 2 * cells(question.figure, 1)[2] - cells(question.figure, 1)[1],
    )


pictures = example("pictures", needs_choices=True)


def line(m, c):
    return graph((-3, 3), (-3, 3), lambda at: m * at + c, text=f"Through (0, {c}) and (1, {m + c})")


def through_the_point(question):
    c = int(question.body[0].text.split(", ")[1].split(")")[0])
    rising = [
        choice.figure for choice in question.choices if height(choice.figure, 0.5) > height(choice.figure, 0)
    ]
    return next(figure for figure in rising if abs(height(figure, 0) - c) < 0.01)


@pictures.form(lambda m, c: line(m, c), m=(1, 2), c=span(-2, 2))
def which_graph(m, c):
    return Worked(
        None,
        picture(line(m, c), "It rises"),
        ask=[say("Which line rises through {place}?", place=point(0, c))],
        others=[line(-m, c), line(m, -c), line(-m, -c)],
        recheck=through_the_point,
    )
