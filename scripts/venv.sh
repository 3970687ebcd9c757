# shellcheck shell=bash
# Sourced by ./run and ./check: makes .venv and keeps it in step with the dependency lists.

# prepare_venv ROOT [EXTRA] sets $bin to the folder that holds the environment's commands.
prepare_venv() {
    local root=$1 extra=${2:-} venv=$1/.venv python=${PYTHON:-python3} wanted stamp
    wanted="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    stamp=$venv/installed${extra:+-$extra}

    if [ ! -f "$venv/pyvenv.cfg" ]; then
        command -v "$python" >/dev/null || python=python
        if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "Mathtable needs Python 3.11 or later. Install it, or name it in PYTHON." >&2
            return 1
        fi
        echo "Making $venv" >&2
        # On a Pi, lgpio comes from apt, so the environment must see the system's packages.
        local flags=()
        if grep -qs "Raspberry Pi" /proc/device-tree/model; then flags=(--system-site-packages); fi
        if ! "$python" -m venv ${flags[@]+"${flags[@]}"} "$venv" >&2; then
            rm -rf "$venv"
            echo "Could not make the environment. On Debian: sudo apt install python3-venv" >&2
            return 1
        fi
    fi

    bin=$venv/bin
    [ -d "$bin" ] || bin=$venv/Scripts
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing Mathtable's dependencies; this needs the network once" >&2
        if ! (cd "$root" && "$bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint constraints.txt --editable ".${extra:+[$extra]}") >&2 </dev/null; then
            echo "The installation failed. Check the network, then run this again." >&2
            return 1
        fi
        echo "$wanted" | tee "$venv/installed" >"$stamp"
    fi
}
