"""Lets a program written against an earlier release import what has since moved."""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, cast

from appliance.old_names import OLD_NAMES

_MODULES = {f"appliance.{old}": f"appliance.{new}" for old, new in OLD_NAMES.items() if ":" not in old}


def _names_that_left() -> dict[str, dict[str, str]]:
    """For each of today's modules, where each name that it has lost can be found."""
    left: dict[str, dict[str, str]] = {}
    for old, new in OLD_NAMES.items():
        module, _, name = f"appliance.{old}".partition(":")
        if name:
            left.setdefault(_MODULES.get(module, module), {})[name] = f"appliance.{new}"
    return left


_LEFT = _names_that_left()


class _Moved:
    """Loads today's module in an old one's place. It is the same object, so patching either patches both."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(_MODULES[module.__name__])


class _Forwarding:
    """Loads a module as usual, and has it fetch the names that have left it when they are asked for."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        def fetch(name: str) -> Any:
            if name not in _LEFT[module.__name__]:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            home, _, new_name = _LEFT[module.__name__][name].partition(":")
            return getattr(importlib.import_module(home), new_name)

        vars(module)["__getattr__"] = fetch
        self._loader.exec_module(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        # The loaders do not inherit from importlib.abc, which is slow to import.
        if name in _MODULES:
            return ModuleSpec(name, cast(Any, _Moved()))
        if name in _LEFT and (spec := PathFinder.find_spec(name, path)):
            spec.loader = cast(Any, _Forwarding(spec.loader))
            return spec
        return None


def allow() -> None:
    sys.meta_path.insert(0, _Finder())
