"""Finds the words that say what to do, such as "Factorise fully", and takes them out of the text."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from appliance.maths.tree import Form

Verb: TypeAlias = Form | Literal["solve", "zeros", "evaluate"]

_TEXT = re.compile(r"\\(?:text(?:rm|it|bf|normal)?|math(?:rm|it|bf)|mbox|hbox)\s*\{([^{}]*)\}")
_DELIMITERS = re.compile(r"\$|(?<!\\)\\(?:[,;:! ()\[\]]|q?quad\b)")
_ASK = r"(?:find|determine|calculate|what (?:is|are)|state|give)"
_LETTER = r"(?P<letter>[a-z])\b"


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(r"(?<![a-z\\])(?:" + pattern.replace(" ", r"\s+") + r")(?![a-z])", re.IGNORECASE)


_VERBS: dict[re.Pattern[str], Verb] = {
    _words(
        r"(?:expand|multiply(?: out)?|distribute)(?: the (?:brackets|parentheses))?,? "
        r"(?:and then|and|then|&) (?:simplify|(?:collect|combine)(?: the)?(?: like)? terms)"
    ): "expand and simplify",
    _words(rf"(?:rearrange to )?make {_LETTER} the subject(?: of| in)?"): "solve",
    _words(rf"{_ASK} (?:all )?(?:the )?(?:real )?(?:roots?|zeroe?s|zero) (?:of|for|to)"): "zeros",
    _words(
        rf"solve|rearrange|{_ASK} (?:all )?(?:the )?(?:real )?solutions?(?: set)?(?: of| for| to)?"
    ): "solve",
    _words(
        rf"(?:{_ASK} (?:all )?(?:the )?(?:real )?|(?:for )?(?:what|which) )values? of {_LETTER} (?:that )?"
        r"(?:for which|such that|so that|satisf(?:y|ies|ying)|solves?|makes?(?=.* true\W*$)"
        r"|in|is(?=.*[=<>≤≥]))"
    ): "solve",
    _words(rf"{_ASK} (?:all )?{_LETTER} (?:such that|so that|satisfying|in)"): "solve",
    _words(
        r"expand|multiply out|multiply(?!.* by )|distribute|(?:remove|clear) the (?:brackets|parentheses)"
    ): "expand",
    _words(rf"factori[sz]e|factor(?! of| out)|{_ASK} the prime factori[sz]ation of"): "factor",
    _words(
        r"simplify|(?:collect|combine)(?: the)? like terms|reduce"
        r"|(?:write|express)(?=.* in (?:its )?(?:simplest form|lowest terms))"
    ): "simplify",
    _words(rf"{_ASK} (?:an|(?:the )?(?:most )?general)(?= antiderivative)|evaluate|substitute"): "evaluate",
}
# Words that change nothing about what is asked.
_ASIDES = _words(
    r"(?:(?:the|this|these|each) )?(?:(?:following|given) )?(?:(?:system|pair) of )?"
    r"(?:(?:linear|quadratic|simultaneous|rational|radical|compound|exponential|absolute value|algebraic) )*"
    r"(?:equations?|inequalit(?:y|ies)|system|expression|polynomial|trinomial|quadratic|fraction|formula)"
    r"|the (?:brackets|parentheses)|true(?=\W*$)|fully|completely|simultaneously|algebraically|exactly"
    r"|(?:if|where|as far as) possible|(?:in|over) the real(?:s| numbers)"
    r"|(?:in|to) (?:its )?(?:simplest form|lowest terms)"
    r"|(?:by|using) (?:factoring|factori[sz](?:ing|ation)|substitution|elimination|completing the square"
    r"|the quadratic formula|collecting like terms|combining like terms|grouping)"
    r"|(?:and )?(?:(?:give|giving|write|express) (?:your|the) (?:answer|solution) )?"
    r"(?:in|using) interval notation"
)
_INTO = _words("into|in")


@dataclass(frozen=True)
class Instruction:
    """`text` has a plain "find" in place of the verb, and everything else where it stood."""

    verb: Verb
    text: str
    letter: str = ""


def visible(text: str) -> str:
    """With the LaTeX that only wraps words or maths blanked out."""
    text = _TEXT.sub(lambda found: f"{found[1]} ".rjust(len(found[0])), text)
    return _DELIMITERS.sub(lambda found: " " * len(found[0]), text)


def instruction_in(text: str) -> Instruction | None:
    text = visible(text)
    for pattern, verb in _VERBS.items():
        if found := pattern.search(text):
            text = text[: found.start()] + "find".ljust(len(found[0])) + text[found.end() :]
            text = _ASIDES.sub(lambda aside: " " * len(aside[0]), text)
            text = _INTO.sub(lambda link: ",".ljust(len(link[0])), text) if verb == "evaluate" else text
            # Equations on lines of their own are separate.
            text = re.sub(r"(=[^\n]*[\w)] *)\n(?=.*=)", r"\1;", text) if verb == "solve" else text
            return Instruction(verb, text, found.groupdict().get("letter", "").lower())
    return None
