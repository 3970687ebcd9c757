"""The unattended box: it plays by itself until a visitor presses a button."""

from typing import Any

from appliance.questions.topics import CALCULUS, TOPICS
from appliance.records.entries import Setup
from appliance.rules.seats import NAMES, SEATS, Seat
from appliance.table.computer.robot import Robot
from appliance.table.computer.skill import Mind
from appliance.table.game import game_of
from appliance.table.games import load_game
from appliance.table.match import Match
from appliance.table.menu import Menu
from appliance.table.prompts.pick import option
from appliance.table.prompts.prompt import beat, first_of
from appliance.table.prompts.race import Invite
from appliance.table.stage import Stage
from appliance.table.standings import play_match
from appliance.table.view import Scene

GAME, PRESET = "steal", "arcade"
WARM_UP = tuple(topic.name for topic in TOPICS if not topic.default)


SHOWING_OFF = 60.0  # seconds of play between the lessons
WAITING = 3600.0
_LESSONS = (
    ("Solve or Steal!", "Press any button to play. A game takes three minutes."),
    ("One button does it all", "Tap to step to the next choice. Hold to choose it."),
    ("Be right, and place a card", "Three in one row wins, and so does one in each row."),
    ("Somebody wrong? Steal!", "The first press gets a try. Press too soon and you are locked out."),
)


class AttractScene(Scene):
    """One of the lessons between games."""


async def welcome(stage: Stage, joined: list[Seat]) -> Match[Any, Any]:
    """Attract a visitor, unless the last ones want another go, and start their game."""
    while True:
        people, joined[:] = tuple(joined), []
        seat = people[0] if people else await first_of(_attract(stage), _visitor())
        stage.match = None
        if seat is None:
            continue
        people = people or (seat,)
        stage.show(Scene(name="welcome", headline=f"Welcome, {NAMES[seat]}!", about=seat, turn=seat), "join")
        calculus = tuple(name for name in stage.settings.play.topics if name in CALCULUS) or CALCULUS
        options = [option(WARM_UP, "Warm-up", "Arithmetic and easy algebra"), option(calculus, "Calculus")]
        if topics := await Menu(stage, people).pick("Which questions?", options, (), seconds=20):
            return _arcade(stage, people, topics)


async def play(match: Match[Any, Any]) -> bool:
    """A game in which passers-by may take over from the computer players."""

    async def newcomers() -> None:
        while True:
            if seat := await Invite(match.setup.computers, "Join", WAITING, timed=False):
                match.take_over(seat)
                match.stage.cues.append("join")

    again = await play_match(match, newcomers)
    if not match.state.outcome:
        match.journal.finish(match.id, "abandoned")
    return again


async def _visitor() -> Seat | None:
    return await Invite(SEATS, "Play", WAITING, timed=False)


async def _attract(stage: Stage) -> None:
    for number, (headline, detail) in enumerate(_LESSONS):
        stage.show(AttractScene(name=f"attract-{number}", headline=headline, detail=detail))
        await beat(5)
    match = stage.match = _arcade(stage, (), stage.rng.choice((WARM_UP, CALCULUS)))
    # They work their buttons as people do, so that watching teaches the controls.
    match.robots = {seat: Robot(seat, Mind(0.6, 0.15, stage.rng), by_button=True) for seat in SEATS}
    await first_of(game_of(match).play(match), beat(SHOWING_OFF))


def _arcade(stage: Stage, people: tuple[Seat, ...], topics: tuple[str, ...]) -> Match[Any, Any]:
    computers = tuple(seat for seat in SEATS if seat not in people)
    setup = Setup(GAME, PRESET, people, computers, "gentle", topics=topics, seed=stage.rng.getrandbits(52))
    return Match(stage, load_game(GAME), setup, kept=bool(people))
