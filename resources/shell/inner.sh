#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
sort <input.txt >sorted.$$
od sorted.$$ | sort -n -k 1 >dump.$$
grep the sorted.$$ | tee found.$$ | wc >count.$$
rm sorted.$$ dump.$$ found.$$ count.$$
