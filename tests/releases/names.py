"""What a release offers to programs, and what of that has since been lost.

To record a release, run this at its commit: python -m tests.releases.names tests/releases/VERSION/names.json
"""

import ast
import importlib
import inspect
import json
import pkgutil
import sys
from pathlib import Path

import click

_UNPROMISED = ("__main__", ".families.")  # single question families come and go


def snapshot():
    import appliance
    from appliance.cli import main

    paths = [info.name for info in pkgutil.walk_packages(appliance.__path__, "appliance.")]
    kept = [path for path in paths if not any(part in path for part in _UNPROMISED)]
    modules = {path: names_in(importlib.import_module(path)) for path in kept}
    return {"commands": sorted(commands(main)), "modules": modules}


def commands(command, above=()):
    """Each command, each of its flags, and each value that a flag or an argument lists."""
    found = set()
    for parameter in command.params:
        for flag in (*parameter.opts, *parameter.secondary_opts):
            found.add(" ".join((*above, flag)))
            found |= {" ".join((*above, flag, str(each))) for each in getattr(parameter.type, "choices", ())}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= {" ".join((*above, name)), *commands(command.get_command(context, name), (*above, name))}
    return found


def names_in(module):
    """Each public name that the module defines, and each `Class.member`, with its arguments if it has any."""
    names = {}
    for name in _defined(module):
        thing = getattr(module, name)
        is_own = getattr(thing, "__module__", None) == module.__name__
        if type(thing).__name__ not in ("Logger", "TypeVar"):
            names[name] = _arguments(thing) if is_own else None
        if is_own and inspect.isclass(thing):
            ours = [base for base in thing.__mro__ if base.__module__.split(".")[0] == _top(module)]
            for member in {member for base in ours for member in vars(base) if not member.startswith("_")}:
                names[f"{name}.{member}"] = _arguments(inspect.getattr_static(thing, member))
    return dict(sorted(names.items()))


def lost_from(module, names):
    """Those of `names` that a program could no longer use as it did."""
    lost = []
    for name, arguments in names.items():
        owner, _, member = name.partition(".")
        try:
            thing = getattr(module, owner)
            if member and member not in getattr(thing, "__dataclass_fields__", ()):
                thing = inspect.getattr_static(thing, member)
            elif member:
                continue
        except (AttributeError, ImportError):
            lost.append(name)
            continue
        if arguments is not None and not _still_takes(thing, arguments.split()):
            lost.append(f"{name}({arguments}) is now ({_arguments(thing)})")
    return lost


def _top(module):
    return module.__name__.split(".")[0]


def _defined(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            stored = (each for target in targets for each in ast.walk(target) if isinstance(each, ast.Name))
            names = [each.id for each in stored if isinstance(each.ctx, ast.Store)]
        else:
            names = []
        yield from (name for name in names if not name.startswith("_") and hasattr(module, name))


def _signature(thing):
    thing = getattr(thing, "__func__", thing)  # of a class method or a static one
    if not callable(thing) or isinstance(thing, click.Command):
        return None
    try:
        return inspect.signature(thing)
    except (TypeError, ValueError):
        return None


def _arguments(thing):
    """Such as "a b= ...rest *c= **more": `=` marks a default, and one `*` a keyword-only argument."""
    if (signature := _signature(thing)) is None:
        return None
    marks = {"VAR_POSITIONAL": "...", "KEYWORD_ONLY": "*", "VAR_KEYWORD": "**"}
    return " ".join(
        marks.get(each.kind.name, "") + each.name + ("" if each.default is each.empty else "=")
        for each in signature.parameters.values()
    )


def _still_takes(thing, old):
    """Whether the shortest and the longest of the old calls still fit, each argument in its old place."""
    if (signature := _signature(thing)) is None:
        return False
    new = _arguments(thing).split()
    for mark in ("...", "**"):
        if any(each.startswith(mark) for each in old) and not any(each.startswith(mark) for each in new):
            return False
    named = [each for each in old if not each.startswith(("...", "**"))]
    for call in (named, [each for each in named if not each.endswith("=")]):
        placed = [each.rstrip("=") for each in call if not each.startswith("*")]
        try:
            bound = signature.bind(*placed, **{each.strip("*="): None for each in call if each[0] == "*"})
        except TypeError:
            return False
        if any(bound.arguments.get(name) != name for name in placed):
            return False
    return True


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(snapshot(), indent=0, ensure_ascii=False) + "\n", "utf-8")
