# shellcheck shell=bash
# Sourced by ./run and ./check: makes .venv and keeps it in step with the dependency lists.

# find_python sets $python to the words that start a recent enough Python. Each one is run to find out,
# because on Windows python3 may be only a stub that points to the Microsoft Store.
find_python() {
    local name recent='import sys; sys.exit(sys.version_info < (3, 11))'
    if [ -n "${PYTHON:-}" ]; then
        python=("$PYTHON")
        "$PYTHON" -c "$recent" >/dev/null 2>&1 </dev/null && return
        echo "PYTHON is $PYTHON, which is not Python 3.11 or later. Change it, or unset it." >&2
        return 1
    fi
    for name in python3 python "py -3" python3.13 python3.12 python3.11; do
        read -ra python <<<"$name"
        "${python[@]}" -c "$recent" >/dev/null 2>&1 </dev/null && return
    done
    echo "Mathtable needs Python 3.11 or later, and found none as python3, python or py -3." >&2
    echo "Install it, or name it in PYTHON." >&2
    return 1
}

# prepare_venv ROOT [EXTRA] sets $bin to the folder that holds the environment's commands.
prepare_venv() {
    local root=$1 extra=${2:-} venv=$1/.venv python wanted stamp
    wanted="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    stamp=$venv/installed${extra:+-$extra}

    if [ ! -f "$venv/pyvenv.cfg" ]; then
        find_python || return 1
        echo "Making $venv" >&2
        # On a Pi, lgpio comes from apt, so the environment must see the system's packages.
        local flags=()
        if grep -qs "Raspberry Pi" /proc/device-tree/model; then flags=(--system-site-packages); fi
        if ! "${python[@]}" -m venv ${flags[@]+"${flags[@]}"} "$venv" >&2; then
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
