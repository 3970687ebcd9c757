"""Runs in the guest. Lists the moves in a journal, which must be undamaged."""

import json
import sqlite3
import sys

journal = sqlite3.connect(f"file:{sys.argv[1]}?mode=ro", uri=True)
assert journal.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
print(json.dumps(journal.execute("SELECT game, number FROM moves").fetchall()))
