"""A number with its noun."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def counted_number(number: int, noun: str) -> str:
    """`counted` as it was released for imports, with another name for its first argument."""
    return counted(number, noun)
