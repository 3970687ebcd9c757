#!/bin/bash
# `mathtable card` has the Pi run this once, from the card. It only sets up the unit that does the work.
here=/boot/firmware/mathtable/systemd

install -m 644 "$here/mathtable-card.service" /etc/systemd/system
systemctl --quiet enable mathtable-card.service
sync
sed -i 's| systemd\.run=[^ ]*card-hook\.sh.* systemd\.wants=kernel-command-line\.service||' /boot/firmware/cmdline.txt
sync

# Imager's own first start has no network, and ends in a restart.
grep -q kernel-command-line.target /proc/cmdline || systemctl start --no-block mathtable-card.service
