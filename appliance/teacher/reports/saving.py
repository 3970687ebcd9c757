"""Writing a file whole, or not at all."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from appliance.errors import MathtableError


class SaveError(MathtableError):
    pass


def save(out: Path, content: bytes) -> None:
    """Written beside `out` and then renamed, so a failure leaves the old file as it was."""
    fresh = out.with_name(f".mathtable-{secrets.token_hex(4)}.part")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with fresh.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        fresh.replace(out)
    except FileExistsError as error:
        raise SaveError(f"{out} could not be written: {error.filename} is not a folder.") from error
    except OSError as error:
        raise SaveError(f"{out} could not be written: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            fresh.unlink()
