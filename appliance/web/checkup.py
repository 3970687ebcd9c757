"""What `doctor` says of the server."""

import http.client
from contextlib import closing

from appliance.hw import hotspot
from appliance.records.settings import WebSettings
from appliance.web.box.address import door_for
from appliance.web.server.listening import listener, why_not
from appliance.web.wire import host_and_port

PATIENCE = 10  # seconds
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_SILENT = "The game is running, but its server does not answer. Read: journalctl -u mathtable-web -n 20"


def probe(settings: WebSettings, *, service_running: bool) -> tuple[bool, str]:
    """Whether devices can reach a server that is turned on, and a sentence on where or why not."""
    if not (answers := _answers(settings.listen)):
        try:
            listener(settings.listen).close()
        except OSError as error:
            return False, f"{why_not(settings.listen, error)} Change listen, under [web] in the settings."
        if service_running:
            return False, _SILENT
    wifi = hotspot.current() if settings.hotspot and service_running else hotspot.Report()
    door = door_for(settings.listen, hotspot=bool(wifi.name))
    if trouble := wifi.trouble or door.trouble or door.warning:
        return False, trouble
    where = f"http://{door.address}" + (f", on the hotspot {wifi.name}" if wifi.name else "")
    return True, f"It answers at {where}." if answers else f"It will start with the game, at {where}."


def _answers(listen: str) -> bool:
    """With its own page, as another program on that port would not."""
    host, port = host_and_port(listen)
    try:
        with closing(http.client.HTTPConnection(_LOOPBACK.get(host, host), port, PATIENCE)) as connection:
            connection.request("GET", "/")
            return b"/static/pupil/" in connection.getresponse().read(10_000)
    except (OSError, http.client.HTTPException):
        return False
