"""Frozen dataclasses to plain JSON values and back."""

import json
from typing import Any, TypeVar

from cattrs.preconf.json import make_converter

T = TypeVar("T")

UNREADABLE = (KeyError, TypeError, ValueError, ExceptionGroup)  # what reading damaged JSON can raise

_converter = make_converter()


def to_plain(value: object) -> Any:
    return _converter.unstructure(value)


def from_plain(plain: Any, kind: type[T]) -> T:
    return _converter.structure(plain, kind)


def to_json(value: object) -> str:
    return json.dumps(to_plain(value), separators=(",", ":"))


def from_json(text: str, kind: type[T]) -> T:
    return from_plain(json.loads(text), kind)
