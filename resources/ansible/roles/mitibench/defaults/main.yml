# SPDX-License-Identifier: GPL-3.0-or-later
---
# What follows `mitibench-cli run`: tests and options, one word each.
mitibench_arguments: [--preset, quick]
# The names of workloads that are saved on the controller, to measure as well.
mitibench_workloads: []
# Seconds after which a host that has gone silent fails, so that the others are fetched.
mitibench_timeout: 1800
# On the controller. It gets one file for each host and label.
mitibench_runs: "{{ lookup('ansible.builtin.env', 'PWD') }}/mitibench-runs"
# On the controller: a .deb or .rpm of mitibench-cli, or the archive for ~/.local. Empty if it is installed already.
mitibench_package: ""
