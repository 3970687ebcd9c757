"""Every spelling that the parser knows, and the one it stands for."""


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {spelling: meaning for meaning, others in table.items() for spelling in (meaning, *others.split())}


# These may be run together with letters, as in xsinx or 2pix.
FUNCTIONS = _spellings({
    "sin": "", "cos": "", "tan": "", "sec": "", "csc": "cosec", "cot": "",
    "arcsin": "asin", "arccos": "acos", "arctan": "atan",
    "exp": "", "ln": "", "log": "", "sqrt": "√ surd", "cbrt": "∛", "∜": "", "root": "",
    "abs": "", "floor": "", "ceil": "ceiling", "factorial": "",
})  # fmt: skip
ANGLE_FUNCTIONS = ("sin", "cos", "tan", "sec", "csc", "cot")
CONSTANTS = _spellings({"pi": "π", "e": "ℯ ⅇ exponentialE", "inf": "infty infin infinity ∞"})
GREEK = _spellings({
    "alpha": "α", "beta": "β", "delta": "δ", "epsilon": "ε varepsilon", "theta": "θ vartheta",
    "lambda": "λ", "tau": "τ", "phi": "φ ϕ varphi", "omega": "ω",
})  # fmt: skip

# These count only as whole words.
WORDS = _spellings({
    "lim": "limit", "int": "integral integrate antiderivative antidifferentiate ∫", "sum": "summation Σ ∑",
    "derivative": "differentiate deriv", "continuous": "", "continuity": "", "piecewise": "",
    "frac": "dfrac tfrac cfrac sfrac nicefrac",
    "find": "evaluate compute calculate determine solve simplify what whats work",
    "approaches": "tends goes approach approaching", "to": "towards",
    "if": "when whenever", "otherwise": "else elsewhere", "given": "let suppose", "then": "",
    "from": "between", "for": "", "where": "with", "of": "", "as": "", "at": "", "is": "", "and": "",
    "or": "", "the": "", "value": "", "function": "", "definite": "improper indefinite", "out": "",
    "that": "", "whether": "", "respect": "", "evaluated": "", "following": "", "please": "",
    "left": "below", "right": "above", "positive": "plus", "negative": "minus",
    "first": "", "second": "", "third": "", "fourth": "", "fifth": "",
})  # fmt: skip

SYMBOLS = _spellings({
    "+": "", "-": "− – — ‐ ‑ ‒ ﹣ ➖", "*": r"· ⋅ ∙ • ∗ \cdot \cdotp \centerdot \ast", "/": r"∕ ⁄ \slash",
    "^": "** ˆ", "×": r"✕ ✖ ⨯ ⨉ \times", "÷": r"➗ \div", "%": r"\%",
    "_": "", "!": "", "=": r"== := ≔ \coloneq \coloneqq", "<": r"\lt", ">": r"\gt",
    "<=": r"=< ≤ ≦ ⩽ \le \leq \leqslant", ">=": r"≥ ≧ ⩾ \ge \geq \geqslant", "!=": r"≠ <> \ne \neq \not=",
    "->": r"--> => → ⟶ ➔ \to \rightarrow \longrightarrow \rarr",
    "↑": r"↗ \uparrow \nearrow", "↓": r"↘ \downarrow \searrow",
    ",": "", ";": "", ":": "", ".": "", "..": "", "?": "", "&": "", "\\\\": r"\cr",
    "'": r"′ ’ ‘ ´ \prime", "|": r"∣ \vert \mid",
    "(": r"\lparen", ")": r"\rparen", "[": r"\lbrack", "]": r"\rbrack", "{": "", "}": "",
    r"\{": r"\lbrace", r"\}": r"\rbrace", "⌊": r"\lfloor", "⌋": r"\rfloor", "⌈": r"\lceil", "⌉": r"\rceil",
    r"\lvert": "", r"\rvert": "", r"\over": "",
})  # fmt: skip

BRACKETS = {
    "(": ")", "[": "]", "{": "}", r"\{": r"\}", "⌊": "⌋", "⌈": "⌉", r"\lvert": r"\rvert", "cases": "end",
}  # fmt: skip

# LaTeX commands for the d of dx.
DIFFERENTIALS = {
    **dict.fromkeys(["d", "dd", "dee", "rd", "ud", "dif", "diff", "diffD", "differentialD"], "d"),
    **{f"d{letter}": f"d{letter}" for letter in "xytu"},
}
# These would otherwise be read as products of letters.
OTHER_FUNCTIONS = ("gcd", "gcf", "hcf", "lcm", "mod", "max", "min", "sgn", "sign", "erf", "det", "lg")

SUPERSCRIPTS = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᐟⁿˣᵗᵏʸᵃᵇᵐ", "0123456789+-()/nxtkyabm", strict=True))
SUBSCRIPTS = dict(zip("₀₁₂₃₄₅₆₇₈₉₊₋₌ₙₓₖᵢ", "0123456789+-=nxki", strict=True))

_HYPERBOLIC = "Hyperbolic functions are not known. Write them with e^x: sinh(x) is (e^x - e^(-x))/2."
_DOTS = "A pattern cannot be guessed from dots. Write the general term, as in sum(1/2^n, n, 0, inf)."
_EITHER_SIGN = "Choose one sign, + or -."
ADVICE = {
    **dict.fromkeys(["sinh", "cosh", "tanh", "sech", "csch", "coth"], _HYPERBOLIC),
    **dict.fromkeys(["arcsinh", "arccosh", "arctanh", "asinh", "acosh", "atanh"], _HYPERBOLIC),
    **dict.fromkeys(["arcsec", "arccsc", "arccot"], "Books define this differently. Use arccos or arctan."),
    **dict.fromkeys(["placeholder", "□", "☐"], "This box is still empty. Fill it, or leave it out."),
    **dict.fromkeys(["binom", "choose"], "Binomial coefficients are not known. Write 5!/(2!*3!)."),
    **dict.fromkeys(["...", "…", "⋯", "dots", "cdots", "ldots"], _DOTS),
    **dict.fromkeys(["±", "pm", "mp"], _EITHER_SIGN),
    "\ufffd": "This character could not be decoded. Save the text as UTF-8.",
}
