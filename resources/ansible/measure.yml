# SPDX-License-Identifier: GPL-3.0-or-later
# ansible-playbook measure.yml -i INVENTORY --forks 50 -e mitibench_label=before
---
- name: Measure with Mitibench, and fetch the runs
  hosts: "{{ mitibench_hosts | default('all') }}"
  gather_facts: false
  roles:
    - mitibench
