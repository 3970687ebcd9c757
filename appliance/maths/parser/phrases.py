"""Matches runs of tokens against templates such as `lim <body> as <approach>`.

A template is made of items with spaces between:

    of  for/if       one of these tokens (a lone / is the sign itself); a ? after it makes it optional
    <body>           one or more tokens, as few as will do
    <order:number>   one token of that kind or with that text
"""

import re
from collections.abc import Callable, Iterator
from functools import cache

from appliance.maths.parser.tokens import Token, Tokens

Parts = dict[str, Tokens]
_KINDS = ("number", "letter", "constant", "group")


def match(tokens: Tokens, *templates: str) -> Parts | None:
    """The named parts, by the first template that covers all the tokens. Test the result against None."""
    line = "".join(f"{token.kind}:{token.text} " for token in tokens)
    for template in templates:
        if found := _compiled(template).fullmatch(line):
            spans = {name: found.span(name) for name in found.groupdict()}
            return {
                name: tokens[line.count(" ", 0, start) : line.count(" ", 0, end)]
                for name, (start, end) in spans.items()
            }
    return None


@cache
def _compiled(template: str) -> re.Pattern[str]:
    return re.compile("".join(map(_item, template.split())))


def _item(item: str) -> str:
    if part := re.fullmatch(r"<(\w+)(?::(.+))?>", item):
        name, choices = part.groups()
        return f"(?P<{name}>{_one_of(choices)})" if choices else rf"(?P<{name}>(?:\S+ )+?)"
    return f"{_one_of(item[:-1])}?" if item.endswith("?") else _one_of(item)


def _one_of(choices: str) -> str:
    names = [choices] if choices == "/" else choices.split("/")
    either = (rf"{name}:\S+" if name in _KINDS else rf"[a-z]+:{re.escape(name)}" for name in names)
    return f"(?:(?:{'|'.join(either)}) )"


def split(tokens: Tokens, *separators: str) -> Iterator[Tokens]:
    start = 0
    for place, token in enumerate(tokens):
        if token.text in separators:
            yield tokens[start:place]
            start = place + 1
    yield tokens[start:]


def first(tokens: Tokens, test: Callable[[Token], bool], start: int = 0) -> int:
    """The place of the first token that passes the test, or the length if none does."""
    return next((place for place in range(start, len(tokens)) if test(tokens[place])), len(tokens))


def first_space(tokens: Tokens, start: int) -> int:
    """The place of the first token after a space, except for the space in "ln 2"."""
    places = range(start, len(tokens))
    return next((at for at in places if tokens[at].spaced and tokens[at - 1].kind != "function"), len(tokens))


def stripped(tokens: Tokens, leading: tuple[str, ...] = (), trailing: tuple[str, ...] = ()) -> Tokens:
    while tokens and tokens[0].text in leading:
        tokens = tokens[1:]
    while tokens and tokens[-1].text in trailing:
        tokens = tokens[:-1]
    return tokens


def unwrapped(tokens: Tokens) -> Tokens:
    """What is inside brackets that enclose everything."""
    while len(tokens) == 1 and tokens[0].text in ("(", "{", "[") and tokens[0].inside:
        tokens = tokens[0].inside
    return tokens
