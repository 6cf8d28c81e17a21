#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
started=0
while [ "$started" -lt "$1" ]; do
    /bin/sh inner.sh &
    started=$((started + 1))
done
wait
