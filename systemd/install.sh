#!/usr/bin/env bash
# Makes a Raspberry Pi start Mathtable at power-on. Run it again to upgrade.
set -euo pipefail
umask 022

here=$(cd "$(dirname "$0")" && pwd)
project=$(dirname "$here")
venv=/opt/mathtable/venv
data=/var/lib/mathtable
kiosk_file=/etc/systemd/system/mathtable.service.d/kiosk.conf
groups=(audio dialout gpio input render video)

# Each file here, and where it goes.
declare -A files=(
    [mathtable.service]=/etc/systemd/system/mathtable.service
    [mathtable-console.service]=/etc/systemd/system/mathtable-console.service
    [mathtable-keyboard.service]=/etc/systemd/system/mathtable-keyboard.service
    [console_keyboard.py]=/opt/mathtable/console_keyboard.py
    [mathtable-stick@.service]=/etc/systemd/system/mathtable-stick@.service
    [mathtable-web.path]=/etc/systemd/system/mathtable-web.path
    [mathtable-web.service]=/etc/systemd/system/mathtable-web.service
    [mathtable-hotspot.service]=/etc/systemd/system/mathtable-hotspot.service
    [hotspot.py]=/opt/mathtable/hotspot.py
    [journald.conf]=/etc/systemd/journald.conf.d/mathtable.conf
    [udev.rules]=/etc/udev/rules.d/90-mathtable.rules
    [polkit.rules]=/etc/polkit-1/rules.d/60-mathtable.rules
    [mathtable.sh]=/usr/local/bin/mathtable
)

usage() {
    cat <<END
usage: sudo $0 [--kiosk | --no-kiosk] [--dry-run] [--uninstall]

  --kiosk      start in kiosk mode; upgrades keep this until you give --no-kiosk
  --dry-run    print what would be done, and change nothing
  --uninstall  remove Mathtable, but keep the results and settings in $data
END
}

refuse() {
    echo "Cannot go on: $*" >&2
    exit 1
}

step() { echo "== $*"; }

# Every change to the system goes through here, so that a dry run is truly dry.
run() {
    if $dry_run; then echo "would run: $*"; else "$@"; fi
}

check_system() {
    local release
    grep -qs "Raspberry Pi" /proc/device-tree/model ||
        refuse "this is not a Raspberry Pi. On a PC there is nothing to install: use ./run"
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    [[ $release == bookworm || $release == trixie ]] ||
        refuse "this system is '${release:-unknown}'. Write Raspberry Pi OS Lite Bookworm or Trixie to the card."
    [ "$(getconf LONG_BIT)" = 64 ] ||
        refuse "this system is 32-bit. Write Raspberry Pi OS Lite (64-bit) to the card."
    [ -d /run/systemd/system ] ||
        refuse "systemd is not running. Start the Pi from this card and run the installer there."
    [ "$(findmnt --noheadings --output FSTYPE /)" != overlay ] ||
        refuse "the overlay file system would forget everything. Turn it off in raspi-config, and restart."
    ! systemctl --quiet is-active display-manager ||
        refuse "a desktop holds the screen. Run: sudo systemctl set-default multi-user.target, and restart."
}

install_packages() {
    local package missing=()
    while read -r package; do
        dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q "ok installed" ||
            missing+=("$package")
    done <"$here/packages.txt"
    [ ${#missing[@]} -gt 0 ] || return 0
    step "Installing ${missing[*]}"
    run apt-get -o DPkg::Lock::Timeout=300 update
    run env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=300 install --yes --no-install-recommends "${missing[@]}" ||
        refuse "apt could not install ${missing[*]}. Check the network, then run this again."
}

add_user() {
    local group
    step "Making the game's user"
    for group in "${groups[@]}"; do run groupadd --system --force "$group"; done
    id mathtable >/dev/null 2>&1 ||
        run useradd --system --user-group --home-dir "$data" --shell /usr/sbin/nologin mathtable
    run usermod --append --groups "$(IFS=, && echo "${groups[*]}")" mathtable
    run install --directory --owner mathtable --group mathtable "$data" /var/cache/mathtable
    run install --directory /media/mathtable
}

stop_game() {
    [ ! -e "${files[mathtable.service]}" ] || run systemctl stop mathtable
}

install_game() {
    local pip=("$venv/bin/python" -m pip --quiet --disable-pip-version-check --no-cache-dir)
    local wheels=/opt/mathtable/wheels
    step "Fetching the game's libraries; this takes a few minutes"
    # lgpio comes from apt, so the environment must see the system's packages.
    "${pip[@]}" --version >/dev/null 2>&1 || run python3 -m venv --clear --system-site-packages "$venv"
    # Fetch everything first: if the network fails, the game that is there is still whole and running.
    run rm -rf "$wheels"
    run "${pip[@]}" wheel --constraint "$project/constraints.txt" --wheel-dir "$wheels" "$project" ||
        refuse "the libraries could not be fetched. Check the network and the date, then run this again."
    step "Installing the game"
    stop_game
    run "${pip[@]}" install --no-index --no-deps --force-reinstall "$wheels"/mathtable-*.whl
    run "${pip[@]}" install --no-index --no-deps "$wheels"/*.whl
    run rm -rf "$wheels"
}

install_service() {
    local name
    step "Setting it to start at power-on"
    for name in "${!files[@]}"; do run install -D --mode 644 "$here/$name" "${files[$name]}"; done
    run chmod 755 "${files[mathtable.sh]}"
    case $kiosk in
        on) run install -D --mode 644 "$here/kiosk.conf" "$kiosk_file" ;;
        off) run rm -f "$kiosk_file" ;;
    esac
    reload
    run udevadm trigger --settle --subsystem-match gpio --subsystem-match block
    run systemctl --quiet enable mathtable
    run systemctl --quiet enable --now mathtable-web.path
    run sync
}

reload() {
    run systemctl daemon-reload
    run udevadm control --reload
    run systemctl restart systemd-journald
}

start_game() {
    step "Starting the game. If anything seems wrong, run: mathtable doctor"
    # The game takes over the first console, which may be where this is running.
    trap '' HUP
    run systemctl start mathtable ||
        refuse "Mathtable is installed but has not started. Plug in the screen; if that is not it, run: mathtable doctor"
}

uninstall() {
    step "Removing Mathtable"
    if [ -e "${files[mathtable.service]}" ]; then
        run systemctl --quiet disable --now mathtable
        run systemctl stop mathtable-console 'mathtable-stick@*'
    fi
    if [ -e "${files[mathtable-web.path]}" ]; then
        run systemctl --quiet disable --now mathtable-web.path
        # The hotspot may be carrying this very login.
        trap '' HUP
        run systemctl stop mathtable-web.service mathtable-hotspot.service
    fi
    run rm -rf "${files[@]}" "$(dirname "$kiosk_file")" /opt/mathtable /var/cache/mathtable /var/lib/mathtable-hotspot
    [ ! -d /media/mathtable ] || run rmdir --ignore-fail-on-non-empty /media/mathtable
    reload
    run systemctl start getty@tty1 || true
    echo "The results and settings are still in $data, and still belong to the user mathtable."
}

dry_run=false
removing=false
kiosk=as-before
for argument in "$@"; do
    case $argument in
        --dry-run) dry_run=true ;;
        --uninstall) removing=true ;;
        --kiosk) kiosk=on ;;
        --no-kiosk) kiosk=off ;;
        -h | --help) usage; exit 0 ;;
        *) echo "Unknown option: $argument" >&2; usage >&2; exit 2 ;;
    esac
done

$removing || check_system
$dry_run || [ "$EUID" = 0 ] || refuse "this needs root. Run: sudo $0 $*"
if $removing; then
    uninstall
else
    install_packages
    add_user
    install_game
    install_service
    start_game
fi
