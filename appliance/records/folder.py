"""Where the box keeps its data."""

import os
from pathlib import Path

import platformdirs

LOGO = "logo.png"  # a kiosk's own


def data_folder() -> Path:
    return Path(os.environ.get("MATHTABLE_DATA") or platformdirs.user_data_dir("mathtable", appauthor=False))


def logo_beside(settings: Path | None) -> bytes | None:
    try:
        return settings.with_name(LOGO).read_bytes() if settings else None
    except OSError:
        return None
