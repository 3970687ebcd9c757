"""Prints each speed target beside its baseline, for both games."""

import json
import os
import statistics
import subprocess
import sys

import click

SEEDS = (1, 2)


def row(what: str, measured: str, target: str = "", met: bool | None = None) -> None:
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"  {what:<42}{measured:<26}{target:<14}{verdict}".rstrip(), flush=True)


def ratio_row(what: str, seconds: float, baseline: float, most: float | None = None) -> None:
    ratio = seconds / baseline
    measured = f"{seconds * 1000:.2f} ms = {ratio:.1f} x"
    row(what, measured) if most is None else row(what, measured, f"<= {most:g} x", ratio <= most)


def percentile(values: list[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def time_game(game: str) -> None:
    from bench import frames, startup

    print(game)
    bare, first, lobby = startup.start_times(game)
    row("Baseline: a bare pygame window", f"{bare * 1000:.0f} ms")
    ratio_row("Start to first frame", first, bare, 4)
    ratio_row("Start to the lobby", lobby, bare)
    timings, blit = frames.Timings(), frames.blit_seconds()
    for seed in SEEDS:
        frames.play(game, seed, timings)
    row("Baseline: a full-screen blit and flip", f"{blit * 1000:.2f} ms")
    ratio_row(f"Frame, median of {len(timings.frames)}", statistics.median(timings.frames), blit, 4)
    ratio_row("Frame, 99th percentile", percentile(timings.frames, 99), blit, 25)
    ratio_row(
        f"Change of scene, median of {len(timings.scenes)}", statistics.median(timings.scenes), blit, 100
    )
    ratio_row("Change of scene, 99th percentile", percentile(timings.scenes, 99), blit, 100)
    ratio_row("Change of scene, slowest", max(timings.scenes), blit)
    if timings.verdicts:
        slowest = max(timings.verdicts) * 1000
        row(
            f"Press to verdict, slowest of {len(timings.verdicts)}",
            f"{slowest:.0f} ms",
            "<= 100 ms",
            slowest <= 100,
        )
    row("Redraws of a still screen", str(timings.still_redraws), "0", timings.still_redraws == 0)


def follow_memory(games: int) -> None:
    done = subprocess.run(
        [sys.executable, "-m", "bench.memory", str(games)], stdout=subprocess.PIPE, check=True
    )
    sizes: list[float] = json.loads(done.stdout)
    print(f"{games} games, by turns, in one process")
    row("Most memory", f"{max(sizes):.0f} MB", "<= 150 MB", max(sizes) <= 150)
    row("Growth over the second half", f"{sizes[-1] - sizes[games // 2]:+.1f} MB")


@click.command()
@click.option(
    "--games", type=click.IntRange(2), default=500, show_default=True, help="For the memory figure."
)
def main(games: int) -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from appliance.table.games import GAMES

    for game in GAMES:
        time_game(game)
    if sys.platform == "linux":
        follow_memory(games)


if __name__ == "__main__":
    main()
