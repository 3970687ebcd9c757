"""Templates, and the files that every page shares."""

from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

_WEB = Path(__file__).parents[1]
_templates = Environment(
    loader=FileSystemLoader(_WEB / "templates"), autoescape=True, undefined=StrictUndefined, auto_reload=False
)


def page(template: str, status: int = 200, **values: object) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(**values), status)


def static_routes() -> list[BaseRoute]:
    font = find_spec("font_fredoka_one")  # found without importing it, which is slow
    assert font
    assert font.origin
    return [
        Mount("/static/fonts", StaticFiles(directory=Path(font.origin).parent / "files")),
        Mount("/static", StaticFiles(directory=_WEB / "static")),
    ]
