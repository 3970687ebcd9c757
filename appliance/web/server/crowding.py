"""When there is no room for another connection, whoever holds the most loses their oldest."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from uvicorn.protocols.http.h11_impl import H11Protocol

from appliance.web import limits

T = TypeVar("T")


def first_to_go(addresses: Mapping[T, str]) -> T:
    """Of connections that are listed oldest first."""
    [(greediest, _)] = Counter(addresses.values()).most_common(1)
    return next(each for each, address in addresses.items() if address == greediest)


class CrowdedHttp(H11Protocol):
    """uvicorn's own limit turns newcomers away, so one device's idle connections could shut out a class."""

    _open: ClassVar[dict["CrowdedHttp", str]] = {}

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self._open) >= limits.MOST_CONNECTIONS - limits.MOST_DEVICES:
            del self._open[oldest := first_to_go(self._open)]
            oldest.transport.abort()
        self._open[self] = self.client[0] if self.client else ""

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._open.pop(self, None)
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.pop(self, None)
        super().connection_lost(exc)
