"""What people read uses words that both American and British pupils know."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
INSTEAD = {
    "(is|was|are) put by": "saved",
    r"rub\w* out": "erase",
    "ring (the|each|your) (letter|answer)": "circle",
    "your working": "your method",
    "half as long again": "50% longer",
    "off at the wall": "unplugged",
    "the bell has gone": "has rung",
    "is let off": "need not pay",
    "have a go|your go": "try, or turn",
    "noughts?": "zero",
    "fortnight": "two weeks",
    "full stop": "point, or dot",
}
PHRASES = re.compile(rf"(?i)\b({'|'.join(INSTEAD)})\b")


def texts():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("appliance/**/*.html")):
        yield page, page.read_text("utf-8")
    for path in ROOT.glob("appliance/**/*.py"):
        if PHRASES.search(source := path.read_text("utf-8")):
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            constants = (node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
            yield from ((path, str(node.value)) for node in constants)


def test_no_phrase_is_known_in_only_one_country():
    found = [
        f"{path.name}: for “{phrase[0]}”, write “{better}”"
        for path, text in texts()
        for pattern, better in INSTEAD.items()
        if (phrase := re.search(rf"(?i)\b({pattern})\b", text))
    ]
    assert found == []
