#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# The guest's only program. The run goes out on the second serial port, everything else on the first.
/bin/busybox mount -t proc proc /proc
/bin/busybox mount -t sysfs sysfs /sys
/bin/busybox mount -t devtmpfs devtmpfs /dev
HOME=/tmp /mitibench/mitibench-cli run dhry2reg whetstone-double syscall kernel.gather kernel.rdrand -c 1 -i 10 --seconds 0.1 --json >/tmp/run.json
/bin/busybox cat /tmp/run.json >/dev/ttyS1
/bin/busybox reboot -f
