#!/bin/sh
# Makes the guest pass for a Pi 4: its name in the device tree, and a /dev/gpiochip0 whose lines we can pull.
set -e
modprobe --all pi_identity gpio-sim
chip=/sys/kernel/config/gpio-sim/header
mountpoint --quiet /sys/kernel/config || mount --types configfs configfs /sys/kernel/config
mkdir -p $chip/bank
echo 58 >$chip/bank/num_lines
echo pinctrl-bcm2711 >$chip/bank/label
echo 1 >$chip/live
udevadm settle
