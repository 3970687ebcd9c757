"""Frozen dataclasses to plain JSON values and back."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")

UNREADABLE = (KeyError, TypeError, ValueError, ExceptionGroup)  # what reading damaged JSON can raise


@cache
def _converter() -> "Converter":
    from cattrs.preconf.json import make_converter  # slow to import, and the lobby does without

    return make_converter()


def prepare(*kinds: type) -> None:
    """Build the code that stores these types now, so that the first move does not wait for it."""
    for kind in kinds:
        _converter().get_unstructure_hook(kind)


def to_plain(value: object) -> Any:
    return _converter().unstructure(value)


def from_plain(plain: Any, kind: type[T]) -> T:
    return _converter().structure(plain, kind)


def to_json(value: object) -> str:
    return json.dumps(to_plain(value), separators=(",", ":"))


def from_json(text: str, kind: type[T]) -> T:
    return from_plain(json.loads(text), kind)
