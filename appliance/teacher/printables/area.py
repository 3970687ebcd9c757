"""A rectangle of the page, in millimetres from its top left corner."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Area:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def part(self, across: float, down: float, width: float, height: float) -> Area:
        return Area(self.left + across, self.top + down, width, height)

    def centred(self, width: float, height: float) -> Area:
        return self.part((self.width - width) / 2, (self.height - height) / 2, width, height)

    def inset(self, margin: float) -> Area:
        return self.centred(self.width - 2 * margin, self.height - 2 * margin)

    def below(self, gap: float) -> Area:
        return self.part(0, gap, self.width, self.height - gap)

    def beyond(self, gap: float) -> Area:
        return self.part(gap, 0, self.width - gap, self.height)

    def top_slice(self, height: float, gap: float = 0) -> tuple[Area, Area]:
        """The slice, and what is left. The other two work the same way."""
        return self.part(0, 0, self.width, height), self.below(height + gap)

    def bottom_slice(self, height: float, gap: float = 0) -> tuple[Area, Area]:
        return self.below(self.height - height), self.part(0, 0, self.width, self.height - height - gap)

    def left_slice(self, width: float, gap: float = 0) -> tuple[Area, Area]:
        return self.part(0, 0, width, self.height), self.beyond(width + gap)

    def grid(self, across: int, down: int = 1, gap: float = 0) -> list[Area]:
        """Equal cells, row by row."""
        step_x, step_y = (self.width + gap) / across, (self.height + gap) / down
        return [
            self.part(column * step_x, row * step_y, step_x - gap, step_y - gap)
            for row in range(down)
            for column in range(across)
        ]
