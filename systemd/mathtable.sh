#!/usr/bin/env bash
# The `mathtable` command on an installed box. It runs as the game's own user, on the game's own data.
set -euo pipefail
[ "$EUID" = 0 ] || exec sudo "$0" "$@"

as_game=(setpriv --reuid mathtable --regid mathtable --init-groups)
if ! "${as_game[@]}" test -x "$PWD"; then
    [ $# -le 1 ] || echo "The game's user may not enter $PWD, so files are read and written in /tmp." >&2
    cd /tmp
fi

# Only one program can hold the pins, so the game makes way for the wiring test.
if [ "${1:-}" = buttons ] && [[ "$*" != *--replay* && "$*" != *--help* ]] && systemctl --quiet is-active mathtable; then
    systemctl stop mathtable
    trap 'systemctl start --no-block mathtable' EXIT
fi

"${as_game[@]}" env HOME=/var/lib/mathtable MATHTABLE_DATA=/var/lib/mathtable XDG_CACHE_HOME=/var/cache/mathtable \
    SDL_VIDEODRIVER=kmsdrm SDL_RENDER_DRIVER=opengles2 SDL_AUDIODRIVER=alsa \
    /opt/mathtable/venv/bin/mathtable "$@"
