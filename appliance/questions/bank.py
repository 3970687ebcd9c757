"""Every built-in family, found by looking through the files in families/."""

import importlib
import pkgutil
from collections.abc import Collection, Iterator
from functools import cache

from appliance.errors import MathtableError
from appliance.questions import families as folder
from appliance.questions.family import Family, Variant
from appliance.questions.topics import TOPICS

_NAMES = tuple(topic.name for topic in TOPICS)


class TopicError(MathtableError):
    """No such topic, or none at all."""


@cache
def _all_families() -> tuple[Family, ...]:
    found: list[Family] = []
    for file in pkgutil.iter_modules(folder.__path__):
        module = importlib.import_module(f"{folder.__name__}.{file.name}")
        found += (value for value in vars(module).values() if isinstance(value, Family))
    _check([family.topic for family in found])
    return tuple(sorted(dict.fromkeys(found), key=lambda family: _NAMES.index(family.topic)))


def _check(topics: Collection[str]) -> None:
    for topic in topics:
        if topic not in _NAMES:
            raise TopicError(f"There is no topic called {topic!r}. The topics are {', '.join(_NAMES)}.")


def families(topics: Collection[str] = _NAMES) -> tuple[Family, ...]:
    """The families of these topics, in teaching order."""
    _check(topics)
    return tuple(family for family in _all_families() if family.topic in topics)


def variants(family: Family) -> Iterator[Variant]:
    for same_card in family.variants.values():
        yield from same_card
