"""Which packs are in play, as the settings remember it."""

from collections.abc import Iterable

from appliance.records.packs import Packs, same_name
from appliance.records.settings_file import SettingsFile


def in_play(file: SettingsFile, name: str) -> bool:
    return any(same_name(name, chosen) for chosen in file.settings.play.packs)


def play(file: SettingsFile, names: Iterable[str], *, alone: bool) -> None:
    """With no pack left in play, the built-in questions always come back."""
    packs = tuple(dict.fromkeys(names))
    file.change("play", packs=packs, bank=not (alone and packs))


def switch(file: SettingsFile, name: str, *, on: bool) -> None:
    others = [chosen for chosen in file.settings.play.packs if not same_name(name, chosen)]
    play(file, [*others, name] if on else others, alone=not file.settings.play.bank)


def remove(file: SettingsFile, packs: Packs, name: str) -> None:
    packs.remove(name)
    switch(file, name, on=False)
