"""Devices that behave as the pupils' page does, and all answer in the same second. Prints their waits."""

import asyncio
import json
import random
import secrets
import sys
import time
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

THINKING = 1.5  # seconds before the first of them answers


async def fetch(address: str, name: str) -> None:
    host, _, port = address.rpartition(":")
    reader, writer = await asyncio.open_connection(host, int(port))
    headers = f"Host: {address}\r\nAccept-Encoding: gzip\r\nConnection: close"
    writer.write(f"GET /parts/{name} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    if not (response := await reader.read()).startswith(b"HTTP/1.1 200"):
        raise RuntimeError(response[:100])
    writer.close()


async def view_on(socket: ClientConnection) -> dict[str, Any]:
    while "view" not in (message := json.loads(await socket.recv())):
        if message:
            raise RuntimeError(message)
    return dict(message["view"])


async def pupil(address: str, key: str, rng: random.Random) -> list[float]:
    waits, done = [], set[object]()
    async with connect(f"ws://{address}/play", origin=Origin(f"http://{address}"), proxy=None) as socket:
        await socket.send(json.dumps({"say": "hello", "token": secrets.token_hex(16)}))
        await socket.send(json.dumps({"say": "code", "code": key}))
        await socket.send(json.dumps({"say": "join", "player": ""}))
        with suppress(ConnectionClosed):
            while (view := await view_on(socket))["screen"] != "summary":
                moment = view["screen"], view.get("round")
                if moment in done or view["screen"] not in ("question", "marks"):
                    continue
                done.add(moment)
                due = time.perf_counter() + THINKING + rng.random()
                await asyncio.gather(*(fetch(address, name) for name in view["parts"]))
                await asyncio.sleep(due - time.perf_counter())
                if view["screen"] == "marks":
                    await socket.send(json.dumps({"say": "next"}))
                    continue
                answer = {"say": "answer", "round": view["id"], "extra": False, "choice": rng.randrange(2)}
                sent = time.perf_counter()
                await socket.send(json.dumps(answer))
                while (await view_on(socket))["papers"][0]["chosen"] is None:
                    pass
                waits.append(time.perf_counter() - sent)
    return waits


async def echoes(count: int, rng: random.Random) -> list[float]:
    """The baseline."""

    async def echo(socket: ServerConnection) -> None:
        async for message in socket:
            await socket.send(message)

    async def one(port: int) -> float:
        async with connect(f"ws://127.0.0.1:{port}", proxy=None) as socket:
            await asyncio.sleep(0.5 + rng.random())
            sent = time.perf_counter()
            await socket.send("an answer")
            await socket.recv()
            return time.perf_counter() - sent

    async with serve(echo, "127.0.0.1", 0) as server:
        port = next(iter(server.sockets)).getsockname()[1]
        return await asyncio.gather(*(one(port) for _ in range(count)))


async def main(address: str, key: str, count: int) -> None:
    rng = random.Random(1)
    baseline = await echoes(count, rng)
    waits = await asyncio.gather(*(pupil(address, key, rng) for _ in range(count)))
    print(json.dumps({"echoes": baseline, "acknowledgements": [wait for each in waits for wait in each]}))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], sys.argv[2], int(sys.argv[3])))
