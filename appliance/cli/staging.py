"""Builds the stage that the table plays on."""

import random

from appliance.hw.clock import Clock, SimulatedClock
from appliance.records.journal import Journal
from appliance.records.settings_file import SettingsFile
from appliance.table.stage import Stage
from appliance.table.typesetter import Typesetter


def build_stage(file: SettingsFile, journal: Journal, clock: Clock, seed: int | None) -> Stage:
    typesetter = Typesetter(ahead=not isinstance(clock, SimulatedClock))
    return Stage(file, journal, typesetter, random.Random(seed))
