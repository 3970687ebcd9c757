import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.maths import tree
from appliance.maths.latex import latex
from appliance.maths.notation import notation
from appliance.maths.parser import MAX_LENGTH, ParseError, parse, parse_expression, vocabulary
from appliance.maths.tree import Add, Call, Constant, Div, Mul, Neg, Number, Pow, Sub, Variable

X = Variable("x")
ONE, TWO, THREE = (Number(Fraction(value)) for value in (1, 2, 3))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-3x/2", Neg(Div(Mul(THREE, X), TWO))),
        ("1-2+3", Add(Sub(ONE, TWO), THREE)),
        ("2^3^x", Pow(TWO, Pow(THREE, X))),
        ("-x^2", Neg(Pow(X, TWO))),
        ("exp(((x)))", Pow(Constant("e"), X)),
        (r"\frac12", Div(ONE, TWO)),
        ("0.25", Number(Fraction(1, 4))),
        ("sin 2x cos x", Mul(Call("sin", Mul(TWO, X)), Call("cos", X))),
        ("sin x^2", Call("sin", Pow(X, TWO))),
        ("sin²x", Pow(Call("sin", X), TWO)),
        ("2xy", Mul(Mul(TWO, X), Variable("y"))),
        (r"\sqrt[3]{x}", tree.Root(X, 3)),
        ("log2(x)", tree.Log(X, TWO)),
    ],
)
def test_the_tree_keeps_its_normal_forms(text, expected):
    assert parse_expression(text) == expected


@pytest.mark.parametrize("function", ["sin", "tan", "ln", "sqrt", "abs"])
def test_a_function_name_is_never_taken_for_the_word_function(function):
    assert parse(f"{function} x is continuous at x=1").body == parse_expression(f"{function}(x)")


@pytest.mark.parametrize(
    ("text", "position", "advice"),
    [
        ("lim x->2 4/2x", 12, "4/(2x)"),
        ("1 + log(5)", 4, "log10(x)"),
        ("2*(3+4", 2, "never closed"),
        ("limit(x+k, x, 0)", 8, "k has no value"),
        (r"\text{Find } 1+\foo", 15, "not known"),
        ("3 +", 3, "stops short"),
        (r"\int_0^1 x", 10, "dx"),
    ],
)
def test_an_error_gives_the_place_and_the_remedy(text, position, advice):
    with pytest.raises(ParseError) as caught:
        parse(text)
    assert caught.value.position == position
    assert advice in str(caught.value)


@pytest.mark.parametrize(
    "unit",
    [
        "(",
        "-",
        "2^",
        "sin ",
        "√",
        "|",
        "1+",
        "{",
        r"\frac1",
        "x!",
        "lim ",
        "d/dx ",
        "to ",
        "1,",
        "f(x)=",
        "'",
    ],
)
@pytest.mark.parametrize("opening", ["", "sum ", "lim x->0 ", "f(x)=x, f"])
def test_endless_repetition_is_refused(opening, unit):
    with pytest.raises(ParseError):
        parse((opening + unit * MAX_LENGTH)[: MAX_LENGTH - 1] + "x")


def test_the_parser_and_the_solvers_parent_load_neither_library():
    code = "import sys, appliance.maths.solver; sys.exit('sympy' in sys.modules or 'mpmath' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def parses_or_explains(text):
    for reader in (parse, parse_expression):
        try:
            assert isinstance(reader(text), tree.Problem)
        except ParseError as error:
            assert_is_helpful(error, text)


def assert_is_helpful(error, text):
    assert str(error).isprintable()
    assert error.position is None or 0 <= error.position <= len(text)


PIECES = [
    *vocabulary.FUNCTIONS, *vocabulary.WORDS, *vocabulary.SYMBOLS, *"0129xnedfy²₀½ ",
    r"\frac", r"\left|", r"\right|", r"\begin{cases}", r"\end{cases}", "(x)", "{2}", "d/dx", "f(x)=", "inf",
]  # fmt: skip
WHOLE = [
    "limit(piecewise(x if x<1, 2 otherwise), x, 1+)",
    r"\lim_{x\to 0^+}\frac{\sin^2 x}{\sqrt[3]{|x|}}",
    r"\left.\frac{d^2}{dx^2}\left(\log_2 x\right)\right|_{x=1}",
    "f(x) = x^3; f^(2)(3)",
    "∫ from 0 to π of x dx",
    r"\int_0^1\frac{x\,dx}{2}",
    "sum_(n=1)^inf 1/n!",
    "Is y = 1/x continuous at x = 1?",
]


@given(st.text(max_size=40))
def test_any_text_parses_or_is_explained(text):
    parses_or_explains(text)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=8), st.sampled_from(["", " "]))
def test_any_jumble_of_notation_parses_or_is_explained(pieces, gap):
    parses_or_explains(gap.join(pieces))


@pytest.mark.parametrize("text", WHOLE)
def test_any_cut_from_a_problem_parses_or_is_explained(text):
    for start in range(len(text)):
        for length in (1, 2, 5, len(text)):
            parses_or_explains(text[:start] + text[start + length :])


LEAVES = st.sampled_from([X, THREE, TWO, Number(Fraction(25, 2)), Constant("pi"), Constant("e")])


def grown(parts):
    functions = st.sampled_from(["sin", "cot", "arctan", "ln", "abs", "floor", "factorial"])
    return st.one_of(
        *(st.builds(node, parts, parts) for node in (Add, Sub, Mul, Div, Pow)),
        st.builds(tree.Log, parts, LEAVES),
        st.builds(Neg, parts),
        st.builds(tree.Root, parts, st.integers(2, 5)),
        st.builds(Call, functions, parts),
    )


BODIES = st.recursive(LEAVES, grown, max_leaves=5)
POINTS = st.sampled_from([TWO, Neg(ONE), Div(Constant("pi"), TWO), Neg(Div(ONE, THREE))])
PROBLEMS = st.one_of(
    st.builds(tree.Limit, BODIES, st.just("x"), POINTS, st.sampled_from(["", "+", "-"])),
    st.builds(tree.Derivative, BODIES, st.just("x"), POINTS, st.integers(1, 12)),
    st.builds(tree.Continuity, BODIES, st.just("x"), POINTS),
    st.builds(tree.Integral, BODIES, st.just("x"), POINTS, POINTS),
    st.builds(tree.Sum, BODIES, st.just("x"), POINTS, st.just(Constant("inf"))),
)


@settings(max_examples=300)
@given(PROBLEMS)
def test_what_is_written_reads_back_as_the_same_tree(problem):
    for written in (notation(problem), latex(problem)):
        try:
            assert parse(written) == problem
        except ParseError as error:
            if "too big" not in error.advice:
                raise
