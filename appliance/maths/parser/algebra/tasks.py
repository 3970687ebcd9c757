"""Reads equations to solve, expressions to rewrite, and values to put in."""

from fractions import Fraction

from appliance.maths import tree
from appliance.maths.parser.algebra.instructions import Instruction
from appliance.maths.parser.algebra.letters import check_letters, with_words_as_letters
from appliance.maths.parser.algebra.statements import has_relation, opened, pieces, read_statement
from appliance.maths.parser.errors import ParseError
from appliance.maths.parser.expression import read_expression
from appliance.maths.parser.phrases import match, stripped
from appliance.maths.parser.problems import trimmed
from appliance.maths.parser.tokens import Tokens, flattened
from appliance.maths.tree import Compound, Condition, Expr, Statement, Variable
from appliance.maths.walk import conditions, nodes, variables

_CALCULUS = ("lim", "int", "sum", "derivative", "continuous", "continuity", "'")
_GIVENS = ("if", "for", "at", "where", "given", "that", "and", "then", "find", ",", ";", ":", ".", "\\\\")
_EXPANDABLE = tree.Variable | tree.Add | tree.Sub | tree.Log | tree.Call
_BEFORE_THE_BODY = ("is", "the", "value", "of", "out")


def read_task(tokens: Tokens, text: str, instruction: Instruction | None) -> tree.Task | None:
    """None if the tokens ask something else."""
    is_yes_or_no = bool(tokens) and tokens[0].text == "is"
    if is_yes_or_no or any(token.text in _CALCULUS for token in flattened(tokens)):
        return None
    verb = instruction.verb if instruction else None
    is_asked = any(token.text == "find" for token in tokens)
    if not (tokens := with_words_as_letters(trimmed(tokens))):
        return None
    if verb not in ("solve", "zeros") and (task := _substitution(opened(tokens), text, is_asked)):
        return task
    if verb not in (None, "solve", "zeros", "evaluate"):
        check_letters(tokens, text)
        body = read_expression(tokens)
        if verb == "expand" and not any(isinstance(part, _EXPANDABLE) for part in nodes(body)):
            return None  # "Multiply 3/4 × 2/3" is only arithmetic.
        if verb.startswith("write") and variables(body):
            if "fraction" not in verb:
                raise ParseError("Only a number can be written in that form.")
            verb = "simplify"
        return tree.Rewrite(verb, body)
    if verb == "zeros":
        return _zeros(tokens, text)
    if verb == "solve" or has_relation(tokens):
        check_letters(tokens, text)
        return _to_solve(tokens, instruction.letter if instruction else "", is_told=verb == "solve")
    return None


def _substitution(tokens: Tokens, text: str, is_asked: bool) -> tree.Substitution | None:
    """Clauses such as "x = 4" in any order, with one expression among them, or one formula for a letter."""
    clauses = [part for clause in pieces(tokens, *_GIVENS) if (part := stripped(clause, _BEFORE_THE_BODY))]
    values: dict[str, Expr] = {}
    formulas: dict[str, Tokens] = {}
    asked: list[Tokens] = []
    for clause in clauses:
        given = match(clause, "<name:letter> =/is <value>", "<name:letter> <variable:(> = <value>")
        if given is None:
            asked.append(clause)
        elif (name := given["name"][0].text) in (*values, *formulas):
            return None
        elif "variable" in given or any(token.kind == "letter" for token in flattened(given["value"])):
            formulas[name] = given["value"]
        else:
            values[name] = read_expression(given["value"])
    if (
        formulas
        and is_asked
        and all(match(each, "<name:letter>") and each[0].text in formulas for each in asked)
    ):
        asked = list(formulas.values())
    elif formulas:
        return None
    if not values or len(asked) != 1 or has_relation(asked[0]):
        return None
    check_letters(tokens, text)
    body = read_expression(asked[0])
    is_a_lone_letter = isinstance(body, Variable) and not formulas
    return None if is_a_lone_letter or not variables(body) else tree.Substitution(body, tuple(values.items()))


def _zeros(tokens: Tokens, text: str) -> tree.Task | None:
    if named := match(tokens, "y = <body>", "f/g/h/p ( = <body>"):
        tokens = named["body"]
    check_letters(tokens, text)
    if has_relation(tokens):
        return _to_solve(tokens, "", is_told=True)
    return _posed(Condition((read_expression(tokens), tree.Number(Fraction(0))), ("=",)), [])


def _to_solve(tokens: Tokens, letter: str, is_told: bool) -> tree.Task | None:
    """An equation with no word before it is taken only if it leaves no doubt what is wanted."""
    unknowns = [letter] if letter else []
    tokens = opened(stripped(tokens, ("if", "given", "that")))
    one, two = "<one:letter>", "<one:letter> and/, <two:letter>"
    parts = match(
        tokens,
        *(f"for {names} :/,/./if/where/given <rest>" for names in (two, one)),
        *(f"{names} :/./if/where/given that? <rest>" for names in (two, one)),
        *(f"<rest> ,/.? then? for/find/,/./; is? the? value? of? {names}" for names in (two, one)),
        f"for {one} <rest>",
    )
    if parts is not None:
        tokens = trimmed(parts["rest"])
        unknowns = [parts[name][0].text for name in ("one", "two") if name in parts]
    statement = read_statement(tokens)
    if not is_told and not unknowns and not _speaks_for_itself(statement):
        return None
    return _posed(statement, unknowns)


def _speaks_for_itself(statement: Statement) -> bool:
    if isinstance(statement, Compound):
        return _is_pair_of_equations(statement) and not all(map(_is_solved, statement.parts))
    return len(variables(statement)) == 1 and not _is_solved(statement)


def _is_solved(statement: Statement) -> bool:
    sides = [side for side in getattr(statement, "terms", ()) if variables(side)]
    return len(sides) == 1 and isinstance(sides[0], Variable)


def _is_pair_of_equations(statement: Compound) -> bool:
    relations = [getattr(part, "relations", None) for part in statement.parts]
    return statement.word == "and" and relations == [("=",)] * 2 and len(variables(statement)) == 2


def _posed(statement: Statement, unknowns: list[str]) -> tree.Task:
    letters = sorted(variables(statement))
    if not letters or set(unknowns) - set(letters):
        raise ParseError("The unknown is not in the equation. Write one such as 2x + 1 = 7.")
    if any("=" in part.relations and part.relations[1:] for part in conditions(statement)):
        raise ParseError("An equation has one = sign. Put a comma between two equations.")
    if isinstance(statement, Compound) and _is_pair_of_equations(statement):
        first, second = statement.parts
        assert isinstance(first, Condition)
        assert isinstance(second, Condition)
        if unknowns and sorted(unknowns) != letters:
            raise ParseError("Ask for both unknowns, as in Solve x + y = 7 and x - y = 1.")
        return tree.System(first, second, (letters[0], letters[1]))
    if len(unknowns or letters) > 1:
        raise ParseError(
            "Say which letter to solve for, as in Solve for y: 2x + y = 5, or give two equations."
        )
    return tree.Solve(statement, (unknowns or letters)[0])
