"""The blocks of a question, made from the same numbers as its maths."""

from fractions import Fraction
from string import Formatter
from typing import TypeAlias

from appliance.maths import tree
from appliance.maths.build import Term, expr
from appliance.maths.latex import formula_latex, latex
from appliance.maths.notation import formula_text, notation
from appliance.questions.answers import Amount, latex_of, text_of
from appliance.questions.blocks import Maths, Span, Words
from appliance.questions.working import in_plain

# A str is words. A Span is maths that no tree can say, such as Span("f'(2)", "f'(2)").
Piece: TypeAlias = str | int | Fraction | Term | Amount | Span | tree.Problem | tree.Answer


def say(sentence: str, /, **pieces: Piece) -> Words:
    """A whole sentence with named blanks: say("Where is {f} equal to {k}?", f=x**2, k=9)."""
    spans: list[Span] = []
    for words, name, _, _ in Formatter().parse(sentence):
        for span in (Span(words), *([_span(pieces[name])] if name else [])):
            if spans and not span.latex and not spans[-1].latex:
                spans[-1] = Span(spans[-1].text + span.text)
            elif span.text:
                spans.append(span)
    return Words(tuple(spans))


def formula(*pieces: Piece) -> Maths:
    """Maths on a line of its own. Here a str is a sign or a name: formula(7, "+", "?", "=", 12)."""
    span = inline(*pieces)
    return Maths(span.text, span.latex)


def inline(*pieces: Piece) -> Span:
    """The same inside a sentence or a table: inline("f'(x) =", 2 * x)."""
    spans = [Span(piece, _sign(piece)) if isinstance(piece, str) else _typeset(piece) for piece in pieces]
    text = " ".join(span.text for span in spans).replace(" ,", ",")
    return Span(text, " ".join(span.latex or span.text for span in spans))


_SIGNS = str.maketrans(
    {
        "×": r"\times ", "÷": r"\div ", "−": "-", "≤": r"\le ", "≥": r"\ge ", "≠": r"\ne ", "≈": r"\approx ",
        "→": r"\to ", "…": r"\ldots ", "□": r"\square ", "?": r"\,{?}\,", ",": r",\;", "%": r"\%", "′": "'",
        "″": "''", "θ": r"\theta ", "π": r"\pi ",
    }
)  # fmt: skip


def _sign(text: str) -> str:
    return text.translate(_SIGNS)


def _span(piece: Piece) -> Span:
    """Whole numbers, decimals and measures read best in the letters of their sentence."""
    if isinstance(piece, str):
        return Span(piece)
    node = piece.node if isinstance(piece, Amount) else piece.tree if isinstance(piece, Term) else piece
    size = node.operand if isinstance(node, tree.Neg) else node
    is_whole = isinstance(piece, int | Fraction) and piece.denominator == 1
    span = _typeset(piece)
    return Span(in_plain(span.text)) if is_whole or isinstance(size, tree.Number) else span


def _typeset(piece: Piece) -> Span:
    if isinstance(piece, Span | str):
        return piece if isinstance(piece, Span) else Span(piece)
    if isinstance(piece, Amount):
        return Span(text_of(piece), latex_of(piece))
    node = expr(piece) if isinstance(piece, Term | int | Fraction) else piece
    if isinstance(node, tree.Task):
        return Span(formula_text(node), formula_latex(node))
    return Span(notation(node), latex(node))
