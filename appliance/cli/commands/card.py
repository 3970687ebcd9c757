"""`mathtable card`: install or upgrade a box through its SD card."""

from pathlib import Path

import click

from appliance.cli.output import emit, json_option, warn


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "--kiosk/--no-kiosk", default=None, help="Start as a kiosk. With neither, a used card keeps its choice."
)
@click.option("--dry-run", is_flag=True, help="List the files, and leave the card as it is.")
@json_option
def command(folder: Path, kiosk: bool | None, dry_run: bool, as_json: bool) -> None:
    """Make a Raspberry Pi OS card install this copy of Mathtable, or upgrade to it.

    FOLDER is the card's boot partition, which a PC shows as the drive bootfs.
    """
    from appliance.card.boot import hook
    from appliance.card.writing import LOG, prepare_card

    hook(folder)  # refuses a wrong folder before the promise of a wait
    warn("Gathering the Pi’s libraries. The first time, this needs the network and a minute or two.")
    files = prepare_card(folder, kiosk=kiosk, dry_run=dry_run)
    ready = (
        "The card is ready. Eject it, put it in the Pi and switch on. A new card needs a network.\n"
        f"If anything goes wrong, bring the card back and read {LOG} on it."
    )
    emit(as_json, {"files": files}, "\n".join(["It would write:", *files]) if dry_run else ready)
