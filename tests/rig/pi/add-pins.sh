#!/bin/sh
# Makes the guest pass for a Pi 5 on a recent kernel: its name in the device tree, a header whose lines we
# can pull at /dev/gpiochip15, the processor's own chips at 11 to 14, and no chip 0 or 4.
set -e
modprobe --all pi_identity gpio-sim
mountpoint --quiet /sys/kernel/config || mount --types configfs configfs /sys/kernel/config
cd /sys/kernel/config/gpio-sim

# add_chips DEVICE LINES LABEL... Each chip takes the lowest number that is free.
add_chips() {
    device=$1 lines=$2
    shift 2
    for label; do
        mkdir -p "$device/$label"
        echo "$lines" >"$device/$label/num_lines"
        echo "$label" >"$device/$label/label"
    done
    echo 1 >"$device/live"
}

add_chips spacers 1 a b c d e f g h i j k
add_chips processor 32 gpio-brcmstb@107d508500 gpio-brcmstb@107d508520 gpio-brcmstb@107d517c00 gpio-brcmstb@107d517c20
add_chips header 54 pinctrl-rp1
echo 0 >spacers/live
udevadm settle
