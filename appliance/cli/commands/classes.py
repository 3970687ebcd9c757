"""`mathtable classes`: list, add, rename, export and erase classes and their players."""

from pathlib import Path

import click

from appliance.cli.output import emit, json_option, warn
from appliance.few_words import counted
from appliance.records import database
from appliance.records.classes.roll import Class, numbered
from appliance.records.classes.store import Classes
from appliance.records.folder import data_folder
from appliance.records.saving import save

_size = click.option("--size", type=int, metavar="N", help="Players 1 to N, with no names.")
_names = click.option("--names", "file", type=click.Path(path_type=Path), help="A class list, in any sheet.")
_player = click.option("--player", metavar="NAME", help="Only this player.")


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """List and change the classes, whose results are kept apart and by player."""
    if context.invoked_subcommand is None:
        context.invoke(list_classes, as_json=as_json)


@command.command("list")
@json_option
def list_classes(as_json: bool) -> None:
    """List the classes and their players."""
    every = _classes().all()
    for group in every:
        _show(group, as_json)
    if not every:
        warn("There are no classes yet. Add one with: mathtable classes add NAME --size 28")


@command.command()
@click.argument("name")
@_size
@_names
@json_option
def add(name: str, size: int | None, file: Path | None, as_json: bool) -> None:
    """Add a class, of numbered players or from a list of names."""
    if (size is None) == (file is None):
        raise click.UsageError("Give either --size or --names.")
    _show(_classes().add(name, _players(name, size, file)), as_json)


@command.command()
@click.argument("name")
@click.argument("players", metavar="[PLAYER]...", nargs=-1)
@_size
@_names
@json_option
def join(name: str, players: tuple[str, ...], size: int | None, file: Path | None, as_json: bool) -> None:
    """Add players to a class. Those who are in it already stay as they are."""
    if bool(players) + (size is not None) + (file is not None) != 1:
        raise click.UsageError("Name the players, or give either --size or --names.")
    _show(_classes().add_players(name, players or _players(name, size, file)), as_json)


@command.command()
@click.argument("name")
@click.argument("new")
@_player
@json_option
def rename(name: str, new: str, player: str | None, as_json: bool) -> None:
    """Rename a class or one of its players. Results stay with them."""
    classes = _classes()
    _show(classes.rename(name, new) if player is None else classes.rename_player(name, player, new), as_json)


@command.command()
@click.argument("name")
@_player
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help=".xlsx or .csv")
@json_option
def export(name: str, player: str | None, out: Path, as_json: bool) -> None:
    """Write every answer and rating of a class, or of one player."""
    from appliance.teacher.classes.export import FORMATS, exported

    if out.suffix.lower() not in FORMATS:
        raise click.BadParameter(f"the name must end in {' or '.join(FORMATS)}", param_hint="'--out'")
    group = _classes().named(name)
    save(out, exported(_classes(), name, player, out.suffix))
    players = [each.name for each in (group.players if player is None else [group.player(player)])]
    fields = {"name": group.name, "players": players, "out": str(out)}
    emit(_for_scripts(as_json), fields, f"Wrote {click.format_filename(out)}.")


@command.command()
@click.argument("name")
@_player
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
def remove(name: str, player: str | None, yes: bool, as_json: bool) -> None:
    """Erase a class or one player, with their results, for good."""
    from appliance.records.classes.erasing import copies_holding, erase_class, erase_player

    classes = _classes()
    group = classes.named(name)
    gone = group.players if player is None else (group.player(player),)
    whom = f"{group.name} and its {counted(len(gone), 'player')}" if player is None else gone[0].name
    if copies := copies_holding(classes, name, player):
        listed = ", ".join(copy.name for copy in copies)
        warn(f"These safety copies hold the same names, and go too, with all else in them: {listed}")
    if not yes:
        click.confirm(f"Erase {whom}, and all their results?", abort=True, err=True)
    copies = erase_class(classes, name) if player is None else erase_player(classes, name, player)
    fields = {"name": group.name, "players": [each.name for each in gone], "copies": [*map(str, copies)]}
    emit(_for_scripts(as_json), fields, f"Erased {whom}.")


def _classes() -> Classes:
    return Classes(data_folder() / database.FILE_NAME)


def _players(name: str, size: int | None, file: Path | None) -> list[str]:
    if file is None:
        return numbered(size or 0)
    from appliance.teacher.classes.lists import list_for, read_lists

    found = list_for(name, read_lists(file))
    for note in found.notes:
        warn(note)
    return list(found.names)


def _for_scripts(as_json: bool) -> bool:
    """`--json` may come before the subcommand, too."""
    parent = click.get_current_context().parent
    return as_json or bool(parent and parent.params.get("as_json"))


def _show(group: Class, as_json: bool) -> None:
    names = [player.name for player in group.players]
    text = f"{group.name}, {counted(len(names), 'player')}: {'; '.join(names)}"
    emit(_for_scripts(as_json), {"name": group.name, "players": names}, text)
