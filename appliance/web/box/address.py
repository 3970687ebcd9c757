"""The address to put on the screen. Finding it sends nothing, so the game's ban on networks holds."""

from contextlib import suppress

import ifaddr

from appliance.table.room.room import Door
from appliance.web.wire import host_and_port

_NO_NETWORK = "The box is on no network. Plug in a cable, or join a Wi-Fi network."
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "tap", "wg")


def door_for(listen: str) -> Door:
    host, port = host_and_port(listen)
    if host in ("0.0.0.0", "::"):
        if not (found := own_addresses()):
            return Door(trouble=_NO_NETWORK)
        host = found[0]
    host = f"[{host}]" if ":" in host else host
    return Door(host if port == 80 else f"{host}:{port}", "")


def own_addresses() -> list[str]:
    """Those of IPv4, with the likeliest for a class first."""
    found: list[tuple[bool, bool, str]] = []
    with suppress(OSError):
        for adapter in ifaddr.get_adapters():
            virtual = adapter.name.startswith(_VIRTUAL) or "Virtual" in adapter.nice_name
            usable = (e.ip for e in adapter.ips if isinstance(e.ip, str) and not e.ip.startswith("127."))
            found += [(address.startswith("169.254."), virtual, address) for address in usable]
    return [address for *_, address in sorted(found, key=lambda each: each[:2])]
