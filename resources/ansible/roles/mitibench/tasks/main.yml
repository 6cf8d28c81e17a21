# SPDX-License-Identifier: GPL-3.0-or-later
---
- name: Require a label
  ansible.builtin.assert:
    that: mitibench_label | default('') | string | trim | length > 0
    fail_msg: Give a label, as in -e mitibench_label=before.
    quiet: true

- name: Gather the few facts that are needed
  ansible.builtin.setup:
    gather_subset: ["!all", "!min", platform, env, pkg_mgr]

- name: List the host names  # noqa: run-once[task]
  ansible.builtin.set_fact:
    mitibench_names: "{{ ansible_play_hosts | map('extract', hostvars, ['ansible_facts', 'nodename']) | list }}"
  run_once: true

- name: Require a host name of its own, by which a machine is compared with itself
  ansible.builtin.assert:
    # A list's count() finds nothing in ansible-core 2.19.
    that: mitibench_names | select('eq', ansible_facts.nodename) | list | length == 1
    fail_msg: "Another host of this play is called {{ ansible_facts.nodename }} too."
    quiet: true

- name: Install
  ansible.builtin.import_tasks: install.yml
  when: mitibench_package | length > 0

- name: Measure and fetch
  # The label and the arguments go through the environment and the quote filter, so that they stay text.
  environment:
    PATH: "{{ ansible_facts.env.PATH }}:{{ ansible_facts.env.HOME }}/.local/bin"
    MITIBENCH_LABEL: "{{ mitibench_label }}"
  block:
    - name: Measure
      ansible.builtin.import_tasks: measure.yml
    - name: Fetch
      ansible.builtin.import_tasks: fetch.yml
