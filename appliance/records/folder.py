"""Where the box keeps its data."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("MATHTABLE_DATA") or platformdirs.user_data_dir("mathtable", appauthor=False))
