#!/usr/bin/env bash
# Builds what the rig boots, once: a kernel with gpio-sim, and a Debian that passes for Pi OS Lite.
# usage: build.sh CACHE SUITE PYTHON
set -euo pipefail
cache=$1
suite=$2
python=$3
here=$(cd "$(dirname "$0")" && pwd)
project=$(cd "$here/../.." && pwd)
export DEBIAN_FRONTEND=noninteractive

# once STEP FOLDER [FILE...] runs build_STEP in an empty folder, unless it has been built from these files.
once() {
    local step=$1 folder=$cache/$2 wanted
    shift 2
    wanted=$(cat /dev/null "$@" | cksum)
    [ "$(cat "$folder/built" 2>/dev/null)" != "$wanted" ] || return 0
    echo "Building $folder" >&2
    rm -rf --one-file-system "$folder"
    mkdir -p "$folder"
    # In the background, because a command on the left of || would ignore its errors.
    (cd "$folder" && "build_$step") >"$folder.log" 2>&1 &
    wait $! || { tail -n 20 "$folder.log" >&2; exit 1; }
    echo "$wanted" >"$folder/built"
}

install_tools() {
    local tools=(cpio debootstrap dosfstools dpkg-dev e2fsprogs exfatprogs gcc kmod libelf-dev make mtools
        qemu-system-x86 qemu-user-static qemu-utils swig)
    dpkg --status "${tools[@]}" >/dev/null 2>&1 && return
    apt-get -qq -o DPkg::Lock::Timeout=600 update
    apt-get -qq -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${tools[@]}"
}

# Debian's own kernel, unpacked and never installed here. Debian leaves gpio-sim out, so we compile it.
build_kernel() {
    local release series headers package
    release=$(apt-cache depends linux-image-amd64 | grep -oP 'Depends: linux-image-\K.*')
    series=$(cut -d. -f1,2 <<<"$release")
    apt-get download "linux-image-$release" "linux-headers-$release" "linux-headers-${release%-amd64}-common" \
        "linux-kbuild-$series" "linux-source-$series" busybox-static
    for package in *.deb; do dpkg-deb --extract "$package" tree; done

    mkdir modules
    tar --extract --file "tree/usr/src/linux-source-$series.tar.xz" --directory modules --strip-components 3 \
        --wildcards '*/drivers/gpio/gpio-sim.c' '*/drivers/gpio/gpiolib.h' '*/kernel/irq/irq_sim.c'
    # irq_sim is meant to be built in. As a module it needs a licence and may use only exported symbols.
    sed -i -e 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' \
        -e '$a #include <linux/module.h>' -e '$a MODULE_LICENSE("GPL");' modules/irq_sim.c
    cp "$here/pi/pi_identity.c" modules
    echo "obj-m := irq_sim.o gpio-sim.o pi_identity.o" >modules/Kbuild
    headers=$PWD/tree/usr/src/linux-headers-$release
    sed -i "s|/usr/src|$PWD/tree/usr/src|" "$headers/Makefile"
    make -C "$headers" M="$PWD/modules" modules
    install -D -m 644 -t "tree/lib/modules/$release/extra" modules/*.ko
    depmod --basedir tree "$release"

    cp "tree/boot/vmlinuz-$release" vmlinuz
    make_initrd "$release"
    rm -rf ./*.deb modules tree/usr
}

# Just enough to reach the root disk, whose drivers are modules.
make_initrd() {
    local module
    mkdir -p initrd/dev initrd/root
    cp tree/bin/busybox initrd
    echo "#!/busybox sh" >initrd/init
    modprobe --dirname tree --set-version "$1" --show-depends --all virtio_pci virtio_blk crc32c_generic ext4 |
        awk '$1 == "insmod" && !seen[$2]++ { print $2 }' | while read -r module; do
        cp "$module" initrd
        echo "/busybox insmod /${module##*/}" >>initrd/init
    done
    cat >>initrd/init <<'END'
/busybox mount -t devtmpfs dev /dev
/busybox mount -t ext4 /dev/vda /root
exec /busybox switch_root /root /sbin/init
END
    chmod +x initrd/init
    (cd initrd && find . | cpio --create --format newc --quiet) >initrd.cpio
}

mirror() {
    # shellcheck disable=SC2016  # the field's name is for apt, not the shell
    apt-get indextargets --format '$(REPO_URI)' "Label: Debian" | sed -n 1p
}

# Python for the Pi's processor. Unpacking is enough, so nothing need be emulated yet.
build_arm64() {
    local package
    debootstrap --foreign --arch=arm64 --variant=minbase --include=python3-venv "$suite" root "$(mirror)"
    for package in root/var/cache/apt/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$package" | tar --extract --keep-directory-symlink --directory root
    done
}

build_system() {
    local packages
    debootstrap --variant=minbase --include=dbus,kmod,procps,python3,systemd,systemd-sysv,udev "$suite" root "$(mirror)"
    # The installer's own list, so that a package missing from it fails here too. Debian has no lgpio.
    mapfile -t packages < <(grep -v lgpio "$project/systemd/packages.txt")
    chroot root apt-get update
    chroot root apt-get install -y --no-install-recommends "${packages[@]}"
    chroot root apt-get clean
}

# Pi OS has a python3-lgpio package and Debian has none, so make one, in a repository of its own.
make_lgpio_package() {
    local version=$1 library=lgpio-package/usr/lib/python3/dist-packages
    chroot root sh -c "cd /tmp && apt-get download libpython$version-dev"
    dpkg-deb --extract root/tmp/libpython*.deb headers
    rm root/tmp/libpython*.deb
    "$python" -m pip download --no-deps --no-binary lgpio lgpio==0.2.2.0
    mkdir -p lgpio "$library" lgpio-package/DEBIAN root/srv/apt
    tar --extract --file lgpio-*.tar.gz --directory lgpio --strip-components 1
    (cd lgpio && swig -python -Isrc lgpio.i)
    gcc -O2 -shared -fPIC -pthread -Ilgpio/src -Iheaders/usr/include "-Iheaders/usr/include/python$version" \
        lgpio/lgpio_wrap.c lgpio/src/*.c -o "$library/_lgpio.so"
    cp lgpio/lgpio.py "$library"
    printf '%s\n' "Package: python3-lgpio" "Version: 0.2.2" "Architecture: amd64" "Maintainer: Mathtable" \
        "Description: lgpio for the rig" >lgpio-package/DEBIAN/control
    dpkg-deb --build lgpio-package root/srv/apt
    (cd root/srv/apt && dpkg-scanpackages . >Packages)
    rm -rf root/etc/apt/sources.list* root/var/lib/apt/lists/*
    echo "deb [trusted=yes] file:/srv/apt ./" >root/etc/apt/sources.list
}

# The guest has no network, so its pip is pointed at a folder of wheels.
fetch_wheels() {
    local wanted
    mapfile -t wanted < <("$python" -c 'import sys, tomllib
settings = tomllib.load(sys.stdin.buffer)
print(*settings["project"]["dependencies"], *settings["build-system"]["requires"], sep="\n")' <"$project/pyproject.toml")
    "$python" -m pip download --only-binary :all: --python-version "$1" --dest root/srv/wheels \
        --constraint "$project/constraints.txt" "${wanted[@]}"
    printf '%s\n' "[global]" "no-index = yes" "find-links = /srv/wheels" >root/etc/pip.conf
}

# What Pi OS Lite has, and the installer therefore does not bring.
add_what_pi_os_has() {
    xargs --arg-file "$here/pi/packages.txt" chroot root apt-get install -y --no-install-recommends
    chroot root apt-get clean
    touch root/etc/cloud/cloud-init.disabled  # until a check wants it
}

build_disk() {
    local version
    cp -a "$cache/$suite/root" root
    add_what_pi_os_has
    version=$(chroot root python3 -c 'import sys; print(*sys.version_info[:2], sep=".")')
    make_lgpio_package "$version"
    fetch_wheels "$version"
    cp -a "$cache/kernel/tree/lib/modules" root/usr/lib
    install -D "$here/pi/agent.py" root/usr/local/sbin/rig-agent
    install -D "$here/pi/add-pins.sh" root/usr/local/sbin/rig-add-pins
    install -m 644 "$here/pi/rig.service" root/etc/systemd/system
    chroot root systemctl enable rig.service
    echo raspberrypi >root/etc/hostname
    mke2fs -q -t ext4 -d root disk.raw 4G
    rm -rf --one-file-system root headers lgpio*
}

install_tools
once kernel kernel "$here/pi/pi_identity.c"
once system "$suite" "$project/systemd/packages.txt"
once arm64 "$suite-arm64"
once disk "$suite-disk" "$cache"/{kernel,"$suite"}/built "$here"/pi/{agent.py,add-pins.sh,packages.txt,rig.service} \
    "$project"/{constraints.txt,pyproject.toml}
