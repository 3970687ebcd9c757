"""What all workbooks share: merged cells, hidden rows, placed pictures and uncalculated formulas."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from appliance.teacher.sheets.cells import MAX_COLUMNS, Cell, Placed, Row

UNCALCULATED = "is a formula that was saved without its result. Type the value"
_PLACEHOLDER = (
    "is a formula whose saved result is 0, as it is until a spreadsheet works it out. Type the value"
)


@dataclass
class Grid:
    """One tab while it is read. Rows count from 1, and columns from 0."""

    uncalculated: bool = False  # the file asks for its formulas to be worked out when it is opened
    hidden: set[int] = field(default_factory=set)
    pictures: dict[int, list[Placed]] = field(default_factory=lambda: defaultdict(list))
    _cells: dict[int, dict[int, Cell]] = field(default_factory=lambda: defaultdict(dict))
    _merges: list[tuple[int, int, int]] = field(default_factory=list)
    _cut: set[int] = field(default_factory=set)
    _zeros: list[tuple[int, int]] = field(default_factory=list)
    _has_results: bool = False

    def __len__(self) -> int:
        return len(self._cells)

    def put(self, row: int, column: int, cell: Cell, *, formula: bool = False) -> None:
        if not (cell.text or cell.fault):
            return
        if column >= MAX_COLUMNS:
            self._cut.add(row)
            return
        self._cells[row][column] = cell
        if formula and cell.text and not cell.text.strip("0.%°$£€¥₹"):
            self._zeros.append((row, column))
        elif formula and not cell.fault:
            self._has_results = True

    def merge(self, first_row: int, last_row: int, column: int) -> None:
        self._merges.append((first_row, last_row, column))

    def rows(self) -> Iterator[Row]:
        """The filled rows, from the top."""
        if self.uncalculated or not self._has_results:
            for row, column in self._zeros:
                self._cells[row][column] = Cell("0", _PLACEHOLDER)
        numbers = sorted({*self._cells, *self.pictures, *self._cut})
        for first, last, column in self._merges:
            # Only rows with something of their own, or a question merged over two rows would be asked twice.
            below = numbers[bisect_right(numbers, first) : bisect_right(numbers, last)]
            shared = [placed for placed in self.pictures.get(first, ()) if placed[0] == column]
            for row in below:
                self.pictures[row] += shared
                if cell := self._cells[first].get(column):
                    self._cells[row][column] = cell
        for row in numbers:
            cells = dict(sorted(self._cells[row].items()))
            yield Row(row, cells, row in self.hidden, tuple(self.pictures[row]), row in self._cut)
