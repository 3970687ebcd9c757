"""This very copy of the game, with whatever a club has changed in it, and its installer."""

import base64
import csv
import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
# A checkout has these two beside the package. An installed copy has them in this folder.
_SOURCE = _HERE if (_HERE / "systemd").is_dir() else _PACKAGE.parent
INSTALLER, CONSTRAINTS = _SOURCE / "systemd", _SOURCE / "constraints.txt"


def installer() -> dict[str, bytes]:
    """With the line endings that the Pi needs, whatever an editor has done to them."""
    return {
        name: content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
        for name, content in _files_in(INSTALLER)
    }


def wheel() -> tuple[str, bytes]:
    """Its name and content. An installed copy has no project to build from, so it is packed here."""
    ours = distribution("mathtable")
    name = f"mathtable-{ours.version}"
    files = {f"appliance/{path}": content for path, content in _files_in(_PACKAGE)}
    files |= {f"appliance/card/systemd/{path}": content for path, content in installer().items()}
    files["appliance/card/constraints.txt"] = CONSTRAINTS.read_bytes()
    for part in ("METADATA", "WHEEL", "entry_points.txt"):
        files[f"{name}.dist-info/{part}"] = (ours.read_text(part) or "").encode()
    record = f"{name}.dist-info/RECORD"
    files[record] = _record(files, record)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)  # undated, so it repeats
    return f"{name}-py3-none-any.whl", packed.getvalue()


def _record(files: dict[str, bytes], own_name: str) -> bytes:
    listing = io.StringIO()
    rows = csv.writer(listing)
    for path, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        rows.writerow([path, f"sha256={digest}", len(content)])
    rows.writerow([own_name, "", ""])
    return listing.getvalue().encode()


def _files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in inner.parts):
            yield inner.as_posix(), path.read_bytes()
