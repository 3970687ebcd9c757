"""A line of working as plain text, for a screen reader. Only the LaTeX of a step is kept."""

import re

_SIGNS = {
    "times": "×", "cdot": "×", "div": "÷", "pm": "±", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠",
    "neq": "≠", "approx": "≈", "to": "→", "infty": "∞", "int": "∫", "sum": "∑", "circ": "°", "ldots": "…",
    "cdots": "…", "dots": "…",
}  # fmt: skip
_LAYOUT = re.compile(
    r"\\(?:(?:left|right|[bB]igg?[lr]?)(?![a-zA-Z])\.?|q?quad|displaystyle|limits|[,;:! \\]"
    r"|(?:begin|end)\{\w+\*?\}|text\w*|math\w+|operatorname)|&"
)
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\?.", re.DOTALL)


def readable(latex: str) -> str:
    tokens = _TOKEN.findall(_LAYOUT.sub(" ", latex))[::-1]

    def until(end: str) -> str:
        text = ""
        while tokens and tokens[-1] != end:
            text += term()
        del tokens[-1:]
        return text

    def argument() -> str:
        text = term().strip()
        return text if re.fullmatch(r"\d+(\.\d+)?|.?", text) else f"({text})"

    def term() -> str:
        token = tokens.pop() if tokens else ""
        if token == "{":
            return until("}")
        if token in ("^", "_"):
            return "°" if (script := argument()) == "°" else token + script
        if token in (r"\frac", r"\dfrac", r"\tfrac"):
            return f" {argument()}/{argument()} "
        if token == r"\sqrt" and tokens[-1:] == ["["]:
            tokens.pop()
            return f" root {until(']')} of {argument()} "
        if token == r"\sqrt":
            return f"√{argument()}"
        name = token.removeprefix("\\")
        return f" {_SIGNS.get(name, name)} " if len(name) > 1 else name

    return " ".join(until("").split())
