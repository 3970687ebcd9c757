"""Switching the built-in topics on and off."""

from functools import partial

from appliance.questions.topics import CALCULUS, TOPICS
from appliance.records.settings import PlaySettings
from appliance.table.menu import Entry, Menu, way_out
from appliance.table.prompts.pick import option
from appliance.table.stage import Stage
from appliance.table.view import Face, Page


def topics_on(play: PlaySettings) -> tuple[str, ...]:
    return play.topics or CALCULUS


def own_alone(stage: Stage) -> bool:
    """Whether games leave out the built-in questions. They come back if no pack in play can be read."""
    play = stage.settings.play
    return not play.bank and bool(play.packs and stage.own_questions(play.packs))


def topics_entry(stage: Stage) -> Entry:
    play = stage.settings.play
    titles = [topic.title for topic in TOPICS if topic.name in play.topics]
    summary = "All of calculus" if not titles else titles[0] if len(titles) == 1 else f"{len(titles)} topics"
    if play.packs and stage.own_questions(play.packs):
        summary = f"{summary}, and own" if play.bank else "Own questions only"
    return Entry(Face("Topics", summary), _topics)


async def _topics(menu: Menu) -> None:
    stage = menu.stage

    def keep(names: tuple[str, ...]) -> None:
        stage.file.change("play", topics=() if names == CALCULUS else names, bank=True)

    async def toggle(name: str, _: Menu) -> None:
        wanted = set(topics_on(stage.settings.play)) ^ {name}
        if wanted:  # the last one stays on
            keep(tuple(topic.name for topic in TOPICS if topic.name in wanted))

    async def up_to(_: Menu) -> None:
        if name := await menu.choose("Taught so far", [option(t.name, t.title) for t in TOPICS if t.default]):
            keep(CALCULUS[: CALCULUS.index(name) + 1])

    async def only(_: Menu) -> None:
        if name := await menu.choose("Just one topic", [option(topic.name, topic.title) for topic in TOPICS]):
            keep((name,))

    def entries() -> list[Entry]:
        on = topics_on(stage.settings.play)
        switches = [Entry(Face(t.title, ticked=t.name in on), partial(toggle, t.name)) for t in TOPICS]
        return [
            way_out("Done"),
            Entry(Face("Everything up to…"), up_to),
            Entry(Face("Just one…"), only),
            *switches,
        ]

    if stage.match:
        stage.show(Page(name="menu", headline="Topics", detail="Changes apply from the next game."))
    await menu.run("Topics", entries)
