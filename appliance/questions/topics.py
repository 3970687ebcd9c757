"""The topics that a teacher can switch on, in the order they are taught."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Topic:
    name: str
    title: str
    default: bool = True


TOPICS: tuple[Topic, ...] = (
    Topic("warm-up", "Warm-up: no calculus", default=False),
    Topic("limit-laws", "Limit laws"),
    Topic("factoring", "Factoring and conjugates"),
    Topic("one-sided", "One-sided and infinite limits"),
    Topic("at-infinity", "Limits at infinity"),
    Topic("trig-limits", "Trigonometric limits"),
    Topic("continuity", "Continuity"),
    Topic("derivative-rules", "Rules of differentiation"),
    Topic("exp-and-log", "Exponentials and logarithms"),
    Topic("higher-derivatives", "Higher derivatives"),
    Topic("lhopital", "L’Hôpital’s rule"),
    Topic("integrals", "Definite integrals"),
    Topic("substitution-and-parts", "Substitution and parts"),
    Topic("improper-integrals", "Improper integrals"),
    Topic("series", "Series"),
)

CALCULUS = tuple(topic.name for topic in TOPICS if topic.default)
