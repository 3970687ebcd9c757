"""`mathtable simulate`: many games on the rules alone."""

import random
import statistics
from collections import Counter

import click

from appliance.cli.launch import Choices, cards_option, game_option, preset_option, seed_option
from appliance.cli.output import emit, json_option, warn
from appliance.cli.parts import load_settings
from appliance.rules.seats import SEATS
from appliance.table.games import load_game


@click.command()
@game_option
@preset_option
@cards_option
@click.option("--games", type=click.IntRange(1, 1_000_000), default=200, show_default=True, help="How many.")
@seed_option
@json_option
def command(
    game: str | None, preset: str | None, cards: str | None, games: int, seed: int | None, as_json: bool
) -> None:
    """Find how long a preset's games last and whether going first helps."""
    file = load_settings()
    Choices(game=game, preset=preset, cards=cards).apply(file)
    for problem in file.problems:
        warn(problem)
    play = file.settings.play
    rules = load_game(play.game)
    name = rules.chosen_preset(file.settings)
    figures, rng = rules.preset(name, file.settings), random.Random(seed)
    played = [
        rules.play_out(figures, rng.getrandbits(52), printed=play.cards == "printed") for _ in range(games)
    ]

    wins = [0.0] * len(SEATS)
    for each in played:
        winners = each.outcome.winners if each.outcome else ()
        for seat in winners:
            wins[each.order.index(seat)] += 1 / len(winners)
    endings = Counter(each.outcome.ended_by for each in played if each.outcome)
    stalled = games - endings.total()
    minutes = round(statistics.median(each.minutes for each in played), 1)
    turns = statistics.median(each.turns for each in played)
    fields = {
        "games": games,
        "stalled": stalled,
        "median_minutes": minutes,
        "median_turns": turns,
        "wins_by_order": [round(count, 2) for count in wins],
        "ended_by": dict(endings),
    }
    shares = ", ".join(f"{count / games:.0%}" for count in wins)
    summary = (
        f"{rules.title}, {name}: {games} games, {stalled} stalled. Median {minutes} minutes, {turns:g} turns."
    )
    emit(as_json, fields, f"{summary}\nWins, from whoever played first: {shares}.")
    if stalled:
        raise SystemExit(1)
