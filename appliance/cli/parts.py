"""Builds the parts that several commands need."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from appliance.questions.topics import all_topics
from appliance.records.folder import data_folder
from appliance.records.settings.check import Catalogue
from appliance.records.settings.file import SettingsFile
from appliance.table.games import all_games, presets_of

F = TypeVar("F", bound=Callable[..., Any])


def topic_option(purpose: str) -> Callable[[F], F]:
    names = click.Choice([topic.name for topic in all_topics()], case_sensitive=False)
    return click.option("--topic", "topics", type=names, metavar="TOPIC", multiple=True, help=purpose)


def catalogue() -> Catalogue:
    return Catalogue({game: presets_of(game) for game in all_games()}, [topic.name for topic in all_topics()])


def load_settings() -> SettingsFile:
    return SettingsFile(data_folder() / "settings.toml", catalogue())
