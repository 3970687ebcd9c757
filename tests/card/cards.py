"""Boot partitions, as Raspberry Pi Imager leaves them."""

CMDLINE = "console=tty1 root=PARTUUID=1a2b3c4d-02 rootfstype=ext4 fsck.repair=yes rootwait"
IMAGERS_WORDS = (
    " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
)
FIRSTRUN = """#!/bin/bash

set +e
echo club-box >/etc/hostname
rm -f /boot/firstrun.sh
sed -i 's| systemd.run.*||g' /boot/cmdline.txt
exit 0
"""
CLOUD_INIT = {
    "user-data": "#cloud-config\nhostname: club-box\n",
    "meta-data": "instance-id: club\n",
    "network-config": "network:\n  config: disabled\n",
}
KINDS = ("no settings", "firstrun", "cloud-init")


def stock_card(folder, kind="no settings"):
    files = {
        "cmdline.txt": f"{CMDLINE}\n",
        "config.txt": "arm_64bit=1\n",
        "kernel8.img": "",
        "initramfs8": "",
    }
    if kind == "firstrun":
        files |= {
            "cmdline.txt": f"{CMDLINE} cfg80211.ieee80211_regdom=GB{IMAGERS_WORDS}",
            "firstrun.sh": FIRSTRUN,
        }
    if kind == "cloud-init":
        files |= CLOUD_INIT | {"cmdline.txt": f"{CMDLINE} ds=nocloud;i=club\n"}
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder
