#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# The guest's first program. The task's output goes out on the second serial port, everything else on the first.
/bin/busybox --install -s /bin
export HOME=/tmp PATH=/bin:/mitibench
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
sh /task >/tmp/output
cat /tmp/output >/dev/ttyS1
reboot -f
