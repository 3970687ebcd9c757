"""Writes a tree as people type it, in spellings picked at random. It shares nothing with the writers."""

from appliance.maths import tree
from appliance.maths.tree import Add, Call, Div, Mul, Neg, Number, Pow, Sub, Variable

RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
SPELLINGS = {
    "pi": ["pi", "π"], "inf": ["inf", "∞", "infinity"], "theta": ["theta", "θ"], "x": ["x", "𝑥"],
    "-": ["-", "−", "–"], "*": ["*", " * ", " · ", "⋅"], "×": [" × ", "×", " times "], "÷": [" ÷ ", "÷"],
    "of": [" of "], "^": ["^", "**"], "->": ["->", " → ", " approaches "],
    "<=": ["<=", "≤"], ">=": [">=", "≥"], "!=": ["≠", "<>"], "arctan": ["arctan", "atan", "tan⁻¹", "tan^-1"],
}  # fmt: skip
FENCES = {"floor": "⌊{}⌋", "ceil": "⌈{}⌉"}


class Typist:
    def __init__(self, chance):
        self.pick = lambda *ways: chance.choice(ways)
        self.spelt = {name: chance.choice(ways) for name, ways in SPELLINGS.items()}
        self.gap = chance.choice(["", " "])

    def sign(self, name):
        return self.spelt.get(name, name)

    def question(self, problem):
        label = self.pick("", "", "3. ", "Q12: ", "b) ")
        return label + self.problem(problem) + self.pick("", "", " ", " (2 marks)")

    def problem(self, problem):
        if isinstance(problem, tree.Expr):
            return self.pick("{}", "What is {}?", "Work out {}", "{} = ___").format(self.write(problem))
        if isinstance(problem, tree.Task):
            return self.task(problem)
        body, x = self.write(problem.body), self.sign(problem.variable)
        match problem:
            case tree.Limit(point=point, side=side):
                to = f"{x}{self.sign('->')}{self.write(point)}{self.pick(side, side and f'^{side}')}"
                return self.pick(
                    f"lim {to} ({body})", f"Find the limit of {body} as {to}", f"lim({to}) {body}"
                )
            case tree.Derivative(point=point, order=order):
                at, power = self.write(point), f"^{order}" * (order > 1)
                primes = self.pick("'", "′") * order
                return self.pick(
                    f"d{power}/d{x}{power} ({body}) at {x} = {at}", f"g({x}) = {body}; g{primes}({at})"
                )
            case tree.Continuity(point=point):
                return f"Is {self.pick('', f'f({x}) = ')}{body} continuous at {x}={self.write(point)}?"
        low, high = self.write(problem.lower), self.write(problem.upper)
        if isinstance(problem, tree.Sum):
            return self.pick(f"sum n={low} to {high} of {body}", f"Σ_(n={low})^{high} {body}")
        return self.pick(f"∫_{low}^{high} ({body}) d{x}", f"integral of {body} d{x} from {low} to {high}")

    def task(self, task):
        match task:
            case tree.Solve(statement):
                return self.pick("Solve {}", "Solve for x: {}").format(self.condition(statement))
            case tree.System(first, second):
                return f"Solve {self.condition(first)}{self.pick(' and', ',', ';')} {self.condition(second)}"
            case tree.Rewrite(form, body):
                return f"{form.title()}{self.pick('', ':', ' fully')} {self.write(body)}"
            case tree.Substitution(body, values, ""):
                given = " and ".join(f"{name} = {self.write(value)}" for name, value in values)
                return f"Evaluate {self.write(body)} {self.pick('when', 'for', 'if')} {given}"
            case tree.Substitution(body, ((_, value),)):
                return f"If f(x) = {self.write(body)}, find f({self.write(value)})"
            case tree.Differentiate(body, _, order):
                primes = "'" * order
                return f"Find f{primes}(x) if f(x) = {self.write(body)}"
        return self.pick("∫ ({}) dx", "integral of {} dx").format(self.write(task.body))

    def condition(self, condition):
        left, right = map(self.write, condition.terms)
        return f"{left} {self.sign(condition.relations[0])} {right}"

    def write(self, node):
        match node:
            case Number(value):
                return str(value if value.denominator == 1 else float(value))
            case tree.Constant(name) | Variable(name):
                return self.sign(name)
            case Add(whole, Div(top, bottom), "mixed"):
                return f"{self.write(whole)} {self.write(top)}{self.pick('/', '⁄')}{self.write(bottom)}"
            case Div(amount, _, "%") | Mul(amount, _, "°"):
                return self.write(amount) + node.written
            case Neg(operand):
                return self.sign("-") + self.bracketed(operand, Add, Sub, Neg)
            case Add(left, right) | Sub(left, right):
                sign = "+" if isinstance(node, Add) else self.sign("-")
                return self.gap.join([self.write(left), sign, self.bracketed(right, Add, Sub, Neg)])
            case Mul(Number() as left, Variable() | tree.Constant("pi") as right, ""):
                return self.write(left) + self.write(right)
            case Mul(left, right) | Div(left, right):
                sign = self.sign(node.written or ("*" if isinstance(node, Mul) else "/"))
                loose = () if node.written else (Div, Pow, Mul)
                return (
                    self.bracketed(left, Add, Sub, Neg, *loose)
                    + sign
                    + self.bracketed(right, Add, Sub, Neg, Mul, Div)
                )
            case Pow(base, exponent):
                power = self.write(exponent)
                ways = [f"{self.sign('^')}({power})"]
                ways += [power.translate(RAISED)] * power.removeprefix("-").isdecimal()
                return self.atom(base) + self.pick(*ways)
            case tree.Root(radicand, index):
                signs = {2: ["√", "sqrt"], 3: ["∛", "cbrt"]}.get(index, [f" {str(index).translate(RAISED)}√"])
                return f"{self.pick(*signs)}({self.write(radicand)})"
            case tree.Log(argument, base):
                return f"log{self.pick('', '_')}{self.write(base)}({self.write(argument)})"
            case Call("factorial", argument):
                return self.atom(argument) + "!"
            case Call(function, argument):
                named = self.sign(function) + "({})"
                return self.pick(named, FENCES.get(function, named)).format(self.write(argument))
            case tree.Piecewise(((first, when), (second, _))):
                return f"{{{self.write(first)} if {self.condition(when)}; {self.write(second)} otherwise}}"
        raise AssertionError(node)

    def bracketed(self, node, *loose):
        is_mixed = isinstance(node, Add) and node.written
        is_loose = isinstance(node, loose) and not (is_mixed and Div not in loose)
        return f"({self.write(node)})" if is_loose else self.write(node)

    def atom(self, node):
        is_plain = isinstance(node, Number | tree.Constant | Variable)
        return self.write(node) if is_plain else f"({self.write(node)})"
