"""What the table needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from appliance.errors import MathtableError
from appliance.records.entries import Setup
from appliance.records.settings import Settings
from appliance.rules.game import Outcome, PlayOut
from appliance.rules.seats import Seat
from appliance.table.menu import Entry
from appliance.table.stage import Stage

if TYPE_CHECKING:
    from appliance.table.match import Match, Step


class SetupError(MathtableError):
    """What was chosen in the lobby cannot be played."""


class GameState(Protocol):
    @property
    def preset(self) -> Any:
        """A frozen dataclass that has `bell_minutes`."""

    @property
    def turns(self) -> int: ...

    @property
    def outcome(self) -> Outcome | None: ...


S = TypeVar("S", bound=GameState)
M = TypeVar("M")


class Game(ABC, Generic[S, M]):
    """Joins a game's rules, with states S and moves M, to the lobby, the journal and the menus."""

    name: str
    title: str
    blurb: str
    presets: Mapping[str, Any]
    default_preset: str
    state_type: type[S]
    end_move: M  # the teacher stops the game

    def chosen_preset(self, settings: Settings) -> str:
        """The name in the settings, unless it is empty or another game's."""
        return settings.play.preset if settings.play.preset in self.presets else self.default_preset

    def preset(self, name: str, settings: Settings) -> Any:
        """The named preset, with the changes that the settings file makes to it."""
        return replace(self.presets[name], **settings.presets.get(self.name, {}).get(name, {}))

    @abstractmethod
    def describe(self, preset: Any) -> str:
        """A few words on what it takes to win."""

    @abstractmethod
    def new_game(self, setup: Setup, stage: Stage) -> S: ...

    @abstractmethod
    def apply(self, state: S, move: M) -> S: ...

    @abstractmethod
    async def play(self, match: "Match[S, M]") -> None:
        """Carry the match on from its state, whatever that is, to its outcome."""

    @abstractmethod
    def standing(self, state: S, seat: Seat) -> str:
        """A seat's line in the final standings."""

    @abstractmethod
    def play_out(self, preset: Any, seed: int, *, printed: bool) -> PlayOut: ...

    def lobby_entries(self, stage: Stage) -> Sequence[Entry]:
        """The game's own choices in the lobby."""
        return ()

    def arranged(self, setup: Setup, stage: Stage) -> Setup:
        """The lobby's set-up with the game's own choices in it. Raise `SetupError` if it cannot be played."""
        return setup

    def menu_entries(self, match: "Match[S, M]") -> Sequence[Entry]:
        """The game's own lines in the teacher's menu."""
        return ()

    def is_over(self, state: S) -> bool:
        """Nothing is left to do but look at the standings."""
        return state.outcome is not None

    def before_the_question(self, history: "Sequence[Step[S]]") -> int | None:
        """The step to go back to so that another question is asked, if one is open."""
        return None

    def describe_undo(self, state: S) -> str:
        """A few words on going back to this state."""
        return "The last choice"

    def undo_target(self, history: "Sequence[Step[S]]", index: int) -> int:
        """Where undo really goes when it would go back to `history[index]`."""
        return index
