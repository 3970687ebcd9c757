"""Hands inputs to the open prompts, moves the flows on, and says what is on show."""

from collections.abc import Iterable
from typing import Any

from appliance.rules.buzzer.presses import QUIET_NS, SECOND, Edge, Press, Release
from appliance.rules.seats import SEATS, Seat
from appliance.table.computer.robot import COMPUTER, Robot
from appliance.table.input.contacts import Contacts
from appliance.table.input.events import Choose, Contact, Event, Input, Key, Pause, Quit, Typed
from appliance.table.input.presence import GONE_AFTER, Attention
from appliance.table.lights import Lights
from appliance.table.menus.teachers import teachers_menu
from appliance.table.menus.wiring import WiringScene
from appliance.table.programme import after_a_fault
from appliance.table.prompts.pick import Pick
from appliance.table.prompts.prompt import Flow, Prompt, Task
from appliance.table.prompts.race import AnyPress, Invite
from appliance.table.recovery import Strikes
from appliance.table.stage import ChangedError, DesertedError, Stage
from appliance.table.view import ButtonView, View

SIDELINED = 5.0  # seconds that the table waits for a seat that is stuck or away
DESERTED = 300.0  # seconds of silence, outside a kiosk, before a game is put by for later


class Table:
    def __init__(self, stage: Stage, programme: Flow[Any]) -> None:
        self.stage = stage
        self._main: Task[Any] = Task(programme, stage.now)
        self._menu: Task[bool] | None = None
        self._under_menu = (stage.scene, stage.now, 0)  # the scene, the time and the match's edits
        self._contacts = Contacts()
        self._attention = Attention(stage.now)
        self._stuck: frozenset[Seat] = frozenset()
        self._strikes = Strikes()
        self._fingers: dict[Seat, Robot] = {}  # computer players whose button is down

    @property
    def finished(self) -> bool:
        return self._main.prompt is None or bool(self.stage.leaving)

    @property
    def prompts(self) -> list[Prompt[Any]]:
        return list((self._menu or self._main).leaves())

    def step(self, now_ns: int, inputs: Iterable[Input]) -> None:
        stage = self.stage
        stage.now = now_ns / SECOND
        self._let_robots_act(now_ns)
        for event in inputs:
            self._take(event)
        for settled in stage.lines.settle(now_ns):
            self._button(settled)
        self._stuck = stage.lines.stuck(now_ns)
        self._tick()
        self._watch()

    def shown(self, now_ns: int) -> None:
        """The latest view is now on the screen."""
        for prompt in self.prompts:
            prompt.shown(now_ns / SECOND)

    def close(self) -> None:
        if self._menu:
            self._menu.close()
            self._menu = None
        self._main.close()

    def recover(self) -> None:
        """After an unexpected error: a calm screen, and then the game from its last stored move."""
        stage = self.stage
        self.close()
        # An error on the calm screen itself is not the game's doing.
        if stage.match and stage.scene.name != "fault" and not self._strikes.survives(stage.match):
            stage.match = None
        self._main = Task(after_a_fault(stage), stage.now)

    def view(self) -> View:
        stage, robots, prompts = self.stage, self._robots, self.prompts
        hidden = {seat for seat, robot in robots.items() if not robot.by_button}
        picks = tuple(p.view() for p in prompts if isinstance(p, Pick) and p.facing not in hidden)
        buttons: dict[Seat, ButtonView] = {}
        for prompt in prompts:
            for button in prompt.buttons(stage.now):
                if button.seat not in robots or button.look != "plain" or isinstance(prompt, Invite):
                    buttons.setdefault(button.seat, button)
        countdown = next(filter(None, (prompt.countdown for prompt in prompts)), None)
        scene, kiosk = stage.scene, stage.settings.kiosk
        lights = Lights(
            turn=scene.turn,
            up_next=scene.up_next,
            countdown=countdown,
            acting=frozenset(pick.seat for pick in picks)
            | {s for s, b in buttons.items() if b.look == "plain"},
            may_steal=frozenset(seat for seat, button in buttons.items() if button.look == "go"),
            stole=scene.stole,
            winners=scene.winners,
            testing=isinstance(scene, WiringScene),
        )
        playing = stage.match is not None and bool(stage.match.setup.people)
        return View(
            scene=scene,
            since=stage.since,
            picks=picks,
            buttons=tuple(sorted(buttons.values(), key=lambda button: button.seat)),
            countdown=countdown,
            bell=stage.match.bell if stage.match and not self._menu else None,
            computers=frozenset(robots),
            stuck=self._stuck,
            away=self._attention.away,
            warnings=tuple(filter(None, [stage.journal.problem])) if playing else stage.problems,
            lights=lights,
            silent=stage.match is not None and not playing and not self._menu,
            dimmed=kiosk.enabled and 0 < kiosk.dim_minutes * 60 < stage.now - self._attention.last_input,
        )

    @property
    def _robots(self) -> dict[Seat, Robot]:
        return self.stage.match.robots if self.stage.match and not self._menu else {}

    def _let_robots_act(self, now_ns: int) -> None:
        robots, lines = self._robots, self.stage.lines
        for seat, robot in list(self._fingers.items()):
            if robots.get(seat) is not robot:  # it left in mid-press, which must not look like a stuck button
                lines.feed(Edge(now_ns + QUIET_NS, seat, False, COMPUTER))
                del self._fingers[seat]
        for robot in list(robots.values()):
            for action in robot.act(self.prompts, self.stage.now):
                if not isinstance(action, Edge):
                    self._deliver(action, self.prompts)
                    continue
                lines.feed(action)
                self._fingers.pop(robot.seat, None)
                if action.down:
                    self._fingers[robot.seat] = robot

    def _for_people(self, prompt: Prompt[Any]) -> bool:
        return isinstance(prompt, Invite) or not prompt.seats <= self._robots.keys()

    def _acting(self) -> set[Seat]:
        """The seats whose button is working a pick or their own clock."""
        own = (p for p in self.prompts if isinstance(p, Pick) or len(p.seats) == 1)
        return {seat for prompt in own if not isinstance(prompt, Invite) for seat in prompt.seats}

    def _take(self, event: Input) -> None:
        stage = self.stage
        match event:
            case Quit():
                stage.leaving = "quit"
            case Edge():
                stage.lines.feed(event)
                self._deliver(event, self.prompts)
            case Contact():
                self._deliver(event, self.prompts)
                if edge := self._contacts.edge(event, stage.settings.buttons):
                    self._take(edge)
            case Key("escape"):
                self._close_menu(True) if self._menu else self._open_menu(SEATS[0], by_keyboard=True)
            case Pause():
                stage.menu_wanted = None if self._menu else SEATS[0]
            case Typed(text) if text.lower() in map(str.lower, stage.settings.buttons.keys):
                pass  # it has already counted as that seat's button
            case Choose(key):
                self._hand_to([p for p in self.prompts if isinstance(p, Pick) and p.key == key], event)
            case Typed() | Key():
                prompts = [p for p in self.prompts if isinstance(p, Pick | AnyPress)]
                self._hand_to(sorted(prompts, key=lambda prompt: not isinstance(prompt, Pick)), event)

    def _hand_to(self, prompts: list[Prompt[Any]], event: Event) -> None:
        """The one keyboard or mouse serves the first of these prompts that a person may answer."""
        first = next(filter(self._for_people, prompts), None)
        self._attention.heard(first.seats if first else (), self.stage.now)
        if first:
            self._deliver(event, [first])

    def _button(self, event: Press | Release) -> None:
        if event.source == COMPUTER:
            prompts = [prompt for prompt in self.prompts if not isinstance(prompt, Invite)]
            self._deliver(event, prompts if event.seat in self._robots else [])
            return
        self._attention.heard([event.seat], self.stage.now)
        self._attention.button(event, self._acting())
        taken = event.seat in self._robots
        self._deliver(event, [prompt for prompt in self.prompts if not taken or isinstance(prompt, Invite)])

    def _deliver(self, event: Event, prompts: list[Prompt[Any]]) -> None:
        for prompt in prompts:
            before = _cursor(prompt)
            prompt.hear(event, self.stage.now)
            self._click(prompt, before)
        self._advance()

    def _tick(self) -> None:
        playing = self.stage.match is not None and not self._menu
        for prompt in self.prompts:
            before = _cursor(prompt)
            prompt.tick(self.stage.now)
            if not prompt.lapsed:
                self._click(prompt, before)
            elif isinstance(prompt, Pick) and self._for_people(prompt) and playing:
                self._attention.lapsed(prompt.seats)
        self._advance()
        if playing and (sidelined := (self._stuck | self._attention.away) - self._robots.keys()):
            for prompt in self.prompts:
                fresh = prompt.opened == self.stage.now and isinstance(prompt, Pick | AnyPress)
                if fresh and prompt.seats and prompt.seats <= sidelined:
                    prompt.seconds = min(prompt.seconds, SIDELINED)

    def _click(self, prompt: Prompt[Any], before: object) -> None:
        if (
            isinstance(prompt, Pick)
            and self._for_people(prompt)
            and (prompt.done or _cursor(prompt) != before)
        ):
            self.stage.cues.append("choose" if prompt.done else "tap")

    def _advance(self) -> None:
        (self._menu or self._main).advance(self.stage.now)
        if self._menu and self._menu.prompt is None:
            self._close_menu(self._menu.result)

    def _watch(self) -> None:
        stage, attention = self.stage, self._attention
        if self._menu:
            return
        # Outside a game, the chord's first press may well have made its seat the one to choose.
        barred = self._stuck | self._acting() if stage.match else self._stuck
        if seat := stage.menu_wanted or attention.chord(stage.now, barred):
            self._open_menu(seat, by_keyboard=False)
            return
        kiosk = stage.settings.kiosk
        patience = kiosk.abandon_seconds if kiosk.enabled else DESERTED
        if attention.ignored >= GONE_AFTER and stage.now - attention.last_input > patience:
            self._desert()

    def _open_menu(self, facing: Seat, *, by_keyboard: bool) -> None:
        stage = self.stage
        stage.menu_wanted = None
        self._under_menu = (stage.scene, stage.now, stage.match.edits if stage.match else 0)
        if stage.match:
            stage.match.pause()
        self._menu = Task(teachers_menu(stage, facing, by_keyboard=by_keyboard), stage.now)

    def _close_menu(self, attended: bool) -> None:
        stage, (scene, opened, edits) = self.stage, self._under_menu
        assert self._menu
        self._menu.close()
        self._menu = None
        self._attention = Attention(stage.now)
        stage.show(scene)
        for prompt in self.prompts:
            prompt.resume(stage.now, stage.now - opened)
        if stage.match:
            stage.match.resume()
        if not attended:
            self._desert()
        elif stage.match is None or not stage.match.setup.people or stage.match.edits != edits:
            self._main.interrupt(ChangedError(), stage.now)

    def _desert(self) -> None:
        last_input = self._attention.last_input
        self._attention = Attention(last_input)
        self._main.interrupt(DesertedError(), self.stage.now)


def _cursor(prompt: Prompt[Any]) -> object:
    return (prompt.row, prompt.index, prompt.on_back) if isinstance(prompt, Pick) else None
