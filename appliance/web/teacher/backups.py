"""A backup, handed over a piece at a time: a school year's is larger than the server's memory."""

import secrets
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

from appliance.records import backup
from appliance.records.saving import large_scratch
from appliance.table.stage import Stage
from appliance.teacher.restoring import folder_of
from appliance.teacher.stick import today
from appliance.web.teacher.calls import Call, Calls
from appliance.web.teacher.workers import Workers
from appliance.web.wire import RefusedError, Reply

PIECE = 200_000  # bytes
ABANDONED = 1800.0  # seconds, after which one that was never fetched to its end is deleted


class _Parcel:
    def __init__(self, folder: Path) -> None:
        self.name = secrets.token_hex(8)
        with ExitStack() as stack:
            self._path = stack.enter_context(large_scratch()) / "backup.zip"
            backup.write_backup(folder, self._path)
            self._size, self._scratch = self._path.stat().st_size, stack.pop_all()
        self._timer = threading.Timer(ABANDONED, self.close)
        self._timer.daemon = True
        self._timer.start()

    def piece(self, start: int) -> Reply:
        try:
            with self._path.open("rb") as file:
                file.seek(start)
                content = file.read(PIECE)
        except OSError as error:
            raise _gone() from error
        if start + PIECE >= self._size:
            self.close()
        return Reply({"file": f"{backup.NAME} {today()}.zip", "size": self._size, "rest": self.name}, content)

    def close(self) -> None:
        self._timer.cancel()
        with suppress(OSError):
            self._scratch.close()


class Backups:
    def __init__(self, stage: Stage, workers: Workers) -> None:
        self._stage, self._workers = stage, workers
        self._parcel: _Parcel | None = None
        self.reads: Calls = {"backup": self._backup}
        self.acts: Calls = {}

    def close(self) -> None:
        if self._parcel:
            self._parcel.close()

    def _backup(self, call: Call) -> object:
        if not call.has("rest"):
            folder = folder_of(self._stage)
            return self._workers.long.later(lambda: self._make(folder))
        if (parcel := self._parcel) is None or parcel.name != call.text("rest"):
            raise _gone()
        return self._workers.quick.later(lambda: parcel.piece(call.number("start")))

    def _make(self, folder: Path) -> Reply:
        self.close()
        self._parcel = _Parcel(folder)
        return self._parcel.piece(0)


def _gone() -> RefusedError:
    return RefusedError("The box no longer has that backup. Download another.", 404)
