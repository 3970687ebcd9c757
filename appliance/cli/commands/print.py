"""`mathtable print`: cards, mats, rules, worksheets and tests as PDF."""

import random
from pathlib import Path

import click
from click.core import ParameterSource

from appliance.cli.commands.report import own_journal
from appliance.cli.output import emit, json_option, warn
from appliance.cli.parts import topic_option
from appliance.questions.topics import COURSES
from appliance.records.folder import data_folder
from appliance.table.games import presets_of
from appliance.teacher.printables import KINDS, MOST_QUESTIONS, PAPERS, USUAL_COUNT, write_printable

# The options that only some kinds take.
_TAKEN_BY = {
    "course": ("worksheet",),
    "choices": ("worksheet",),
    "topics": ("worksheet",),
    "packs": ("worksheet",),
    "count": ("worksheet",),
    "missed": ("worksheet",),
    "journals": ("worksheet",),
    "seed": ("worksheet", "test"),
    "preset": ("pirates",),
}


@click.command()
@click.argument("kind", type=click.Choice(list(KINDS), case_sensitive=False))
@click.option(
    "--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The PDF to write."
)
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="A4", show_default=True
)
@click.option(
    "--course",
    type=click.Choice([course.name for course in COURSES], case_sensitive=False),
    help="Worksheet: questions from this course.",
)
@click.option(
    "--choices/--no-choices",
    default=None,
    help="Worksheet: print each question's choices, or only those that it cannot do without.",
)
@topic_option("Worksheet: only this topic; may be repeated. `questions --list-topics` lists them.")
@click.option(
    "--pack", "packs", metavar="NAME", multiple=True, help="Worksheet: your own questions; may be repeated."
)
@click.option(
    "--count",
    type=click.IntRange(1, MOST_QUESTIONS),
    default=USUAL_COUNT,
    show_default=True,
    help="Worksheet: the most questions to put on it.",
)
@click.option("--seed", type=int, help="Worksheet or test: the number in its footer prints it again.")
@click.option("--missed", is_flag=True, help="Worksheet: the questions that were missed most.")
@click.option(
    "--journal",
    "journals",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Take the missed questions from this journal; may be repeated.",
)
@click.option(
    "--preset",
    type=click.Choice(list(presets_of("pirates")), case_sensitive=False),
    help="Pirates kit: the game whose figures it shows.",
)
@json_option
@click.pass_context
def command(
    context: click.Context,
    kind: str,
    out: Path,
    paper: str,
    topics: tuple[str, ...],
    packs: tuple[str, ...],
    count: int,
    seed: int | None,
    missed: bool,
    journals: tuple[Path, ...],
    preset: str | None,
    as_json: bool,
    course: str | None = None,
    choices: bool | None = None,
) -> None:
    """Write something to print, as a PDF."""
    from appliance.cli.parts import load_settings
    from appliance.records.packs import FOLDER_NAME, Packs

    _check(context, kind, out)
    if (missed or journals) and (packs or seed is not None):
        raise click.UsageError(
            "The missed questions come from the journal, so --pack and --seed do not apply."
        )
    shelf = Packs(data_folder() / FOLDER_NAME)
    own = shelf.questions([shelf.named(name).name for name in packs])
    file = load_settings()
    for problem in file.problems:
        warn(problem)
    if preset:
        file.override("play", game="pirates", preset=preset)
    pages = write_printable(
        kind,
        out,
        paper=paper,
        settings=file.settings,
        topics=topics,
        count=count,
        seed=random.randrange(1, 100_000) if seed is None else seed,
        own=own,
        missed=journals or (own_journal() if missed else None),
        course=course or "",
        choices=choices,
    )
    fields = {"kind": kind, "out": str(out), "paper": paper, "pages": pages}
    emit(as_json, fields, f"Wrote {out}: {KINDS[kind]}, {pages} pages of {paper}.")


def _check(context: click.Context, kind: str, out: Path) -> None:
    if out.suffix.lower() != ".pdf":
        raise click.BadParameter("the name must end in .pdf", param_hint="'--out'")
    for option in context.command.params:
        name = option.name or ""
        given = context.get_parameter_source(name) is not ParameterSource.DEFAULT
        if given and kind not in _TAKEN_BY.get(name, KINDS):
            raise click.UsageError(
                f"{option.opts[0]} goes with {' or '.join(_TAKEN_BY[name])}, not with {kind}."
            )
