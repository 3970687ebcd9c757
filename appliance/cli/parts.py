"""Builds the parts that several commands need."""

from appliance.questions.topics import TOPICS
from appliance.records.folder import data_folder
from appliance.records.settings_check import Catalogue
from appliance.records.settings_file import SettingsFile
from appliance.table.games import GAMES, presets_of


def catalogue() -> Catalogue:
    return Catalogue({game: presets_of(game) for game in GAMES}, [topic.name for topic in TOPICS])


def load_settings() -> SettingsFile:
    return SettingsFile(data_folder() / "settings.toml", catalogue())
