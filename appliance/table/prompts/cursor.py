"""The highlight in a pick: one button's way through a list, or through rows and then cells."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass
class Cursor:
    rows: Sequence[range]
    row: int = 0
    index: int | None = None  # None while a row is being chosen
    on_back: bool = False  # past the row's last cell, on the way back
    hidden: bool = False  # nothing is highlighted until the next step

    @property
    def place(self) -> object:
        return self.row, self.index, self.on_back, self.hidden

    @property
    def option(self) -> int | None:
        """The one option that is highlighted, if there is one."""
        return None if self.hidden or self.on_back else self.index

    def row_of(self, index: int) -> int:
        return next(number for number, row in enumerate(self.rows) if index in row)

    def go_to(self, index: int) -> None:
        self.row, self.index, self.on_back, self.hidden = self.row_of(index), index, False, False

    def step(self, *, clearing: bool) -> None:
        """With `clearing`, a step past the last option or row hides the highlight."""
        row = self.rows[self.row]
        if self.hidden:
            self.hidden = False
        elif self.index is None:
            self.row = (self.row + 1) % len(self.rows)
            self.hidden = clearing and self.row == 0
        elif self.index + 1 in row:
            self.index += 1
        elif self.on_back or len(self.rows) == 1:
            self.index, self.on_back, self.hidden = row[0], False, clearing and not self.on_back
        else:
            self.on_back = True

    def enter(self) -> int | None:
        """Take what is highlighted. That gives an option, unless it only leads into a row or out of one."""
        row = self.rows[self.row]
        if self.hidden:
            self.hidden = False
        elif self.on_back:
            self.index, self.on_back = None, False
        elif self.index is None and len(row) > 1:
            self.index = row[0]
        else:
            return row[0] if self.index is None else self.index
        return None

    def arrow(self, name: str) -> None:
        row, step = self.rows[self.row], 1 if name in ("down", "right") else -1
        if self.index is None or self.hidden:
            self.go_to(row[0] if self.index is None else self.index)
        elif name in ("left", "right") or len(self.rows) == 1:
            self.go_to((self.index + step) % self.rows[-1].stop)
        else:
            other = self.rows[(self.row + step) % len(self.rows)]
            self.go_to(other[min(self.index - row[0], len(other) - 1)])
