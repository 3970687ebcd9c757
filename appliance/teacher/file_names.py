"""People's words as the name of a file or folder."""

import re
import unicodedata

LONGEST = 150  # bytes, which leaves room for a number and an ending on any file system

_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)  # on Windows


def file_name(text: str, ending: str = "", longest: int = LONGEST) -> str:
    """One part of a path, never hidden, that Windows and a FAT stick accept."""
    shown = "".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", text))
    name = " ".join(_FORBIDDEN.sub("_", shown.replace(": ", " - ")).split())
    name = name.encode()[:longest].decode(errors="ignore").strip(". ") or "_"
    return f"{'_' * bool(_DEVICES.fullmatch(name))}{name}{ending}"
