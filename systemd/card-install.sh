#!/usr/bin/env bash
# Runs the installer from the card, with its steps on the screen and everything in a log that a PC can read.
set -uo pipefail
card=/boot/firmware/mathtable
log=/boot/firmware/mathtable-log.txt
screen=/dev/tty1
begun=/opt/mathtable/card-begun
installer=(bash "$card/systemd/install.sh")
tries_in_an_upgrade=8

say() { printf '\n\n  %s' "$*" >"$screen"; echo "$*" >>"$log"; }

# The whole of a command's output goes in the log, and its steps and refusals on the screen.
shown() {
    "$@" 2>&1 | tee -a "$log" | sed --unbuffered --quiet 's/^\(== \|Cannot go on: \)//p' |
        while read -r line; do printf '\n\n  %s ' "$line" >"$screen"; done
}

is_installed() { systemctl --quiet is-enabled mathtable 2>/dev/null; }

# finish MESSAGE [FILE]: with the file gone, nothing more is tried until `mathtable card` is run again.
finish() {
    kill "${dots:-}" 2>/dev/null
    rm -f "$begun" "${2:-}"
    say "$1"
    sync
}

give_up() {
    finish "$1 The reason is in ${log##*/} on the card." "${2:-}"
    # Time to read that, before the old version takes the screen.
    if is_installed && ! systemctl --quiet is-active mathtable; then sleep 20; fi
    exit 1
}

take_the_screen() {
    systemctl stop mathtable mathtable-console getty@tty1 2>/dev/null
    # With no user from Imager, Pi OS would ask for one on this screen. It still obeys userconf.txt.
    if systemctl --quiet is-enabled userconfig 2>/dev/null && ! compgen -G "/boot/firmware/userconf*" >/dev/null; then
        printf '[Unit]\nConditionPathExistsGlob=/boot/firmware/userconf*\n' |
            install -D -m 644 /dev/stdin /etc/systemd/system/userconfig.service.d/mathtable.conf
        systemctl daemon-reload
        systemctl stop userconfig getty@tty1
    fi
    chvt 1 2>/dev/null
    printf '\033c\033[9;0]' >"$screen"  # clear, and never blank
    say "MATHTABLE is being installed. Leave the power on."
    while sleep 5; do printf . >"$screen"; done &
    dots=$!
}

get_the_packages() {
    local tries=1
    say "Checking for the parts that come from the internet "
    "${installer[@]}" --packages-only >>"$log" 2>&1 && return
    say "There seems to be no network. Plug in a cable that reaches the internet."
    say "It keeps trying. For Wi-Fi, write the card again with Imager's settings."
    until sleep 15 && "${installer[@]}" --packages-only >/run/mathtable-apt.log 2>&1; do
        if is_installed && [ $((++tries)) -ge $tries_in_an_upgrade ]; then
            give_up "This upgrade needs a network. The old version plays, and it will try again at the next start."
        fi
    done
    cat /run/mathtable-apt.log >>"$log"
}

[ ! -e "$log" ] || { tail -n 500 "$log" >/run/mathtable-log.txt && cat /run/mathtable-log.txt >"$log"; }
echo "---- $(date '+%F %T') by the Pi's clock" >>"$log"
if [ -e "$begun" ] && is_installed; then
    finish "The upgrade was cut short. The game plays, and it will try again at the next start."
    exit 0
fi
install -D /dev/null "$begun"
sync

take_the_screen
(cd "$card" && sha256sum --check --quiet SHA256SUMS) >>"$log" 2>&1 ||
    give_up "The files on the card are damaged. Run 'mathtable card' again, and eject it." "$card/to-install"
"${installer[@]}" --dry-run >/dev/null 2>&1 || {
    shown "${installer[@]}" --dry-run
    give_up "Mathtable cannot be installed on this system."
}
get_the_packages
read -ra options <"$card/to-install"
if shown "${installer[@]}" --wheels "$card/wheels" "${options[@]}"; then
    finish "Installed." "$card/to-install"
elif is_installed; then
    give_up "That did not work." "$card/to-install"
else
    give_up "That did not work. Switch off and on to try again."
fi
