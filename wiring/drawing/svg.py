"""Just enough SVG for the diagrams."""

from html import escape

from appliance.rules.seats import COLOURS, Seat

INK = "#1d2330"
GREY = "#6b7280"
PALE = "#eef0f4"
RED = "#c62828"
BOARD = "#dcefdc"

Point = tuple[float, float]
Shape = tuple[Point, ...]  # a closed outline


def seat_colour(seat: Seat) -> str:
    return "#{:02x}{:02x}{:02x}".format(*COLOURS[seat])


class Sheet:
    """A drawing. With `unit="mm"` it prints at full size."""

    def __init__(self, title: str, width: float, height: float, unit: str = "", paper: bool = True) -> None:
        self._parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}{unit}" height="{height:g}{unit}" '
            f'viewBox="0 0 {width:g} {height:g}" font-family="Helvetica, Arial, sans-serif">',
            f"<title>{escape(title)}</title>",
        ]
        if paper:
            self.box(0, 0, width, height, "white", corner=0)

    def __str__(self) -> str:
        return "\n".join([*self._parts, "</svg>", ""])

    def add(self, tag: str, content: str = "", **attributes: float | str) -> None:
        written = " ".join(
            f'{name.replace("_", "-")}="{value if isinstance(value, str) else f"{value:g}"}"'
            for name, value in attributes.items()
        )
        self._parts.append(f"<{tag} {written}>{escape(content)}</{tag}>")

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str,
        edge: str = "none",
        corner: float = 8,
    ) -> None:
        self.add(
            "rect", x=x, y=y, width=width, height=height, rx=corner, fill=fill, stroke=edge, stroke_width=2
        )

    def disc(self, x: float, y: float, radius: float, fill: str, edge: str = "none") -> None:
        self.add("circle", cx=x, cy=y, r=radius, fill=fill, stroke=edge, stroke_width=2)

    def shape(self, outlines: list[Shape], fill: str, edge: str = "none", width: float = 1) -> None:
        """Each outline after the first is a hole."""
        path = " ".join(f"M{_listed(outline)}Z" for outline in outlines)
        self.add("path", d=path, fill=fill, fill_rule="evenodd", stroke=edge, stroke_width=width)

    def wire(self, colour: str, *points: Point, width: float = 4) -> None:
        self.add(
            "polyline",
            points=_listed(points),
            fill="none",
            stroke=colour,
            stroke_width=width,
            stroke_linejoin="round",
        )

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float = 15,
        anchor: str = "start",
        colour: str = INK,
        bold: bool = False,
    ) -> None:
        """Lines of text, the first of them centred on `y`."""
        weight = "bold" if bold else "normal"
        for row, line in enumerate(words.split("\n")):
            baseline = y + size * (0.35 + 1.35 * row)
            self.add(
                "text",
                line,
                x=x,
                y=baseline,
                font_size=size,
                text_anchor=anchor,
                fill=colour,
                font_weight=weight,
            )

    def emblem(self, x: float, y: float, size: float, seat: Seat, fill: str) -> None:
        """A seat's shape."""
        corners: dict[Seat, list[Point]] = {
            2: [(0, -1), (1, 0.8), (-1, 0.8)],
            3: [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
            4: [(0, -1.1), (1, 0), (0, 1.1), (-1, 0)],
        }
        if seat in corners:
            points = tuple((x + size * across, y + size * down) for across, down in corners[seat])
            self.add("polygon", points=_listed(points), fill=fill)
        else:
            self.disc(x, y, size, fill)


def _listed(points: tuple[Point, ...]) -> str:
    return " ".join(f"{round(x, 2):g},{round(y, 2):g}" for x, y in points)
