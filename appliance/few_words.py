"""Numbers, dates and long text, put into a few words."""

from datetime import date


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def counted_number(number: int, noun: str) -> str:
    """`counted` as it was released for imports, with another name for its first argument."""
    return counted(number, noun)


def dated(day: date | None) -> str:
    return f"{day.day} {day:%b %Y}" if day else "Date unknown"


def how_often(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
