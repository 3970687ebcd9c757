"""Puts the routes behind the guards."""

from collections.abc import Iterable

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp

from appliance.web.server.devices import Devices
from appliance.web.server.guards import Guards
from appliance.web.server.link import Game
from appliance.web.server.pages import static_routes
from appliance.web.server.pupils import Parts, pupils_routes
from appliance.web.server.teacher import teachers_routes
from appliance.web.wire import RefusedError


def build_app(game: Game, devices: Devices, parts: Parts, names: Iterable[str]) -> ASGIApp:
    app = Starlette(
        routes=[*pupils_routes(devices, parts), *teachers_routes(game), *static_routes()],
        middleware=[Middleware(GZipMiddleware, compresslevel=3)],
        exception_handlers={RefusedError: _refused, ClientDisconnect: _refused},
    )
    return Guards(app, names)


async def _refused(_: Request, error: Exception) -> Response:
    return JSONResponse({"error": str(error)}, getattr(error, "status", 400))
