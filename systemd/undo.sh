#!/usr/bin/env bash
# Puts back what the installer saved beside this script. It can be cut short and run again.
set -euo pipefail
undo=/opt/mathtable/undo
data=/var/lib/mathtable

xargs --arg-file "$undo/files" rm -f
tar --extract --file "$undo/files.tar" --directory /
if [ -e "$undo/venv" ]; then
    rm -f /opt/mathtable/venv
    mv "$undo/venv" /opt/mathtable/venv
fi
# The new version may have moved the data on to a format that the old one cannot read.
if [ -d "$undo/data" ]; then
    rm -rf "$data"
    mv "$undo/data" "$data"
fi
sync
mv "$undo" "$undo.spent"
sync
rm -rf "$undo.spent"
systemctl daemon-reload
