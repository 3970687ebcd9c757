#!/usr/bin/python3
"""Runs in the guest. Takes commands from the host over a virtual port, one JSON object a line."""

import base64
import json
import subprocess
from pathlib import Path

with Path("/dev/virtio-ports/agent").open("r+b", buffering=0) as port:

    def send(reply):
        rest = json.dumps(reply).encode() + b"\n"
        while rest:
            rest = rest[port.write(rest) :]

    send("ready")
    for line in open(port.fileno(), "rb", closefd=False):  # noqa: SIM115
        request = json.loads(line)
        done = subprocess.run(
            ["bash", "-ec", request["command"]], input=base64.b64decode(request["input"]), capture_output=True
        )
        send([done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")])
